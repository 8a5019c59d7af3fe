import type { LessonSource } from '../../../course/lesson.ts';
import { constant } from './loads.ts';

export const feedback: LessonSource[] = [
  {
    id: 'proportional',
    title: 'Push against the error',
    text:
      'A machine’s *error*, e, is its completion time minus the mean of all of them. Positive means late. ' +
      'Balance means that every error is zero.\n\n' +
      'The simplest feedback takes work away in proportion to the error: u = u(0) − kp e, where u(0) is the ' +
      'even share. The number kp is a *gain*: how hard to push. Machine 2 takes whatever is left.',
    prediction: {
      question: 'With a well-chosen kp, where does the error end up?',
      options: ['At zero', 'Smaller, but never zero', 'Just where it started'],
      answer: 1,
    },
    instruction: 'Raise kp to shrink the gap that remains, without setting the shares swinging.',
    start: { machines: constant(2, 3), controller: { kind: 'pi', kp: 0, ki: 0 } },
    open: ['controller.kp'],
    goals: [
      { metric: 'steadyError', atMost: 0.065 },
      { metric: 'workMoved', atMost: 0.5 },
    ],
    solution: { 'controller.kp': 0.25 },
    cases: { hard: { 'controller.kp': 0.4 } },
    hint: 'Go up in small steps, and stop before the zigzag in the allocation chart takes over.',
    explanation:
      'With kp = 0.25 the shares stop {6.2% solution.steadyError} of the job short of balance, down from ' +
      '{10% start.steadyError}. At kp = 0.4 they swing for ever.\n\n' +
      'No kp can close the gap. Put e = 0 in the rule and it returns the even shares, which are unbalanced. ' +
      'This controller needs some error just to keep pushing.',
  },
  {
    id: 'integral',
    title: 'Remember the error',
    text:
      'Give the controller a memory. The *accumulated error*, eI, is the sum of all the errors so far, and it ' +
      'gets a gain of its own: u = u(0) − kp e − ki eI.\n\n' +
      'While a machine keeps finishing late, the sum keeps growing, and so does the push. This is called ' +
      '*integral action*.',
    prediction: {
      question: 'Once the machines are balanced, what is the accumulated error?',
      options: ['Zero, like the error', 'Still growing', 'Constant, and not zero'],
      answer: 2,
    },
    instruction:
      'Raise ki until the gap closes, and soon. The *settling time* counts the steps until the shares reach ' +
      'balance and stay there.',
    start: { machines: constant(2, 3), controller: { kind: 'pi', kp: 0.1, ki: 0 } },
    open: ['controller.ki'],
    goals: [{ metric: 'settlingTime', atMost: 5 }],
    solution: { 'controller.ki': 0.2 },
    cases: { tiny: { 'controller.ki': 0.05 } },
    hint: 'Any small ki gets there in the end. Try one about twice as large as kp.',
    explanation:
      'Without memory the gap stayed at {8% start.steadyError}. With ki = 0.05 it closes in ' +
      '{13 tiny.settlingTime} steps, and with 0.2 in {3 solution.settlingTime}.\n\n' +
      'The sum stops changing only when the error is zero, so balance is the only place where this loop can ' +
      'rest. The sum then holds just the push that is needed. It has found the right shares without ever being ' +
      'told the loads.',
  },
  {
    id: 'pi-together',
    title: 'Two gains together',
    text:
      'Here the memory works alone, and too hard. The sum holds only past errors, so it is still pushing when ' +
      'the machines reach balance, and carries them past it. That is *overshoot*. Swinging back and forth like ' +
      'this is *ringing*.\n\n' +
      'The other gain, kp, acts on the newest error.',
    prediction: {
      question: 'What will a moderate kp do to the ringing?',
      options: ['Calm it', 'Make it worse: more gain, more swing', 'Nothing'],
      answer: 0,
    },
    instruction: 'Leave ki as it is, and find a kp that settles quickly.',
    start: { machines: constant(1, 4), controller: { kind: 'pi', kp: 0, ki: 0.35 } },
    open: ['controller.kp'],
    goals: [{ metric: 'settlingTime', atMost: 3 }],
    solution: { 'controller.kp': 0.35 },
    cases: { hard: { 'controller.kp': 0.5 } },
    hint: 'Too little rings slowly and too much rings fast. The best is close to ki.',
    explanation:
      'With kp = 0.35 the shares settle in {2 solution.settlingTime} steps. As the error shrinks, the kp term ' +
      'lets go, and that brakes the approach. Go on to 0.5 and it takes {8 hard.settlingTime} steps.\n\n' +
      'You have just tuned a *PI controller* by hand. With many machines, each share could respond to every ' +
      'error, and the two gains become a whole matrix. We need a way to compute it.',
  },
];
