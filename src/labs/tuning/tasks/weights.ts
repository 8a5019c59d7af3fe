import type { LessonSource } from '../../../course/lesson.ts';
import { constant } from './loads.ts';

export const weights: LessonSource[] = [
  {
    id: 'what-r-does',
    title: 'What R does',
    text:
      'Stack the errors and their sums in a vector x, and let u = −Kx. Instead of guessing the matrix K, say ' +
      'what you dislike, as a cost for each step: xᵀQx + uᵀRu. The *linear-quadratic regulator*, or LQR, is the ' +
      'K with the least total cost.\n\n' +
      'Q prices error and R prices effort. Ignore the dip at step 1 for now: it gets a lesson of its own.',
    prediction: {
      question: 'What will a smaller R do?',
      options: ['Make the controller gentler', 'Make the controller push harder', 'Change the shares that it ends on'],
      answer: 1,
    },
    instruction: 'Drag R until the shares settle quickly.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr', R: 100 } },
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 3 }],
    solution: { 'controller.R': 5 },
    hint: 'Effort is very dear at the moment. Make it cheaper, by a factor of ten or more.',
    explanation:
      'At R = 100 each gain in K is {0.095 start.gain.0.0}, and settling takes {14 start.settlingTime} steps. ' +
      'At R = 5 the gains are {0.33 solution.gain.0.0}, and it takes {3 solution.settlingTime}.\n\n' +
      'Cheap effort buys large gains. The destination does not move: integral action still ends at balance, ' +
      'with {0.6 solution.series.allocation.0.29} of the job on machine 1. R chooses only how to get there.',
  },
  {
    id: 'too-eager',
    title: 'Too much of a good thing',
    text:
      'If a smaller R is faster, why not make effort almost free? Here R is 0.1, as in Fig. 4d of the paper ' +
      'that this lab follows.\n\n' +
      'Think of a shower with a touchy tap. Too cold, so you turn it hard; now too hot, so you turn it hard ' +
      'back.',
    prediction: {
      question: 'As R rises from here, what happens to the settling time?',
      options: ['It only gets longer', 'It only gets shorter', 'It gets shorter, then longer'],
      answer: 2,
    },
    instruction: 'Find the R that settles fastest of all.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr', R: 0.1 } },
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 2 }],
    solution: { 'controller.R': 3 },
    cases: { gentle: { 'controller.R': 10 } },
    hint: 'Raise R until the overshoot has just gone. The arrow keys move the slider one notch at a time.',
    explanation:
      'At R = 0.1 the first correction overshoots by {23% start.overshoot} of the job, and settling takes ' +
      '{6 start.settlingTime} steps. At R = 10 the corrections fall short, and it takes ' +
      '{5 gentle.settlingTime}. R = 3 makes each one almost exactly the size of the error, and needs ' +
      '{2 solution.settlingTime}.\n\n' +
      'Most tuning looks like this: sluggish on one side, ringing on the other, and a best value between.',
  },
  {
    id: 'q-integral',
    title: 'What Q does: the sum',
    text:
      'Q has two parts, because x does. One weighs the present error, and the other the accumulated error.\n\n' +
      'Think of the accumulated error as a debt of lateness. Here its weight is tiny, so the controller hardly ' +
      'minds how large the debt grows.',
    prediction: {
      question: 'Raising the weight on accumulated error will be most like…',
      options: ['Lowering R', 'Raising R', 'Nothing you have seen so far'],
      answer: 0,
    },
    instruction: 'R is locked. Speed the loop up with Q’s weight on accumulated error, without much overshoot.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr', R: 3, Q: { error: 1, integral: 0.01 } } },
    open: ['controller.Q.integral'],
    goals: [
      { metric: 'settlingTime', atMost: 3 },
      { metric: 'overshoot', atMost: 0.05 },
    ],
    solution: { 'controller.Q.integral': 1 },
    cases: { heavy: { 'controller.Q.integral': 3 } },
    hint: 'Bring it up to about the size of the other weight.',
    explanation:
      'Raising the weight from 0.01 to 1 cuts settling from {28 start.settlingTime} steps to ' +
      '{2 solution.settlingTime}. At 3 it overshoots by {19% heavy.overshoot}, just as a small R did.\n\n' +
      'Caring more about the debt and caring less about effort both raise the gain. Type 0 and the lab refuses: ' +
      'if the debt costs nothing, the least cost is to do nothing, and no balancing gain comes out.',
  },
  {
    id: 'q-error',
    title: 'What Q does: the error',
    text:
      'This loop is a little too eager, and rings. R is locked, and so is the weight on accumulated error.\n\n' +
      'That leaves the weight on the present error. You might expect that caring more about error makes a ' +
      'controller push harder. Make your prediction, then try it.',
    prediction: {
      question: 'What will a larger weight on the present error do here?',
      options: ['Make it push harder', 'Make it gentler'],
      answer: 1,
    },
    instruction: 'Remove the overshoot with Q’s weight on error, and keep the loop quick.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr', R: 1 } },
    open: ['controller.Q.error'],
    goals: [
      { metric: 'overshoot', atMost: 0.02 },
      { metric: 'settlingTime', atMost: 3 },
    ],
    solution: { 'controller.Q.error': 3 },
    hint: 'Try both directions, and watch the first peak in the allocation chart.',
    explanation:
      'It gets gentler. With the weight at 3, the gain falls from {0.50 start.gain.0.0} to ' +
      '{0.39 solution.gain.0.0} and the overshoot of {12% start.overshoot} is gone.\n\n' +
      'In the controller’s model, the next error is simply a multiple of the share it asks for. A price on that ' +
      'error is therefore one more price on the share, and it adds to R. A weight’s name does not tell you its ' +
      'effect. The model does.',
  },
  {
    id: 'only-the-ratio',
    title: 'Only the ratio matters',
    text:
      'Earlier, these machines settled fastest with both parts of Q at 1 and R = {3}. Someone has decided that ' +
      'errors are very serious, and set both parts of Q to 100.\n\n' +
      'The LQR still picks the K with the least total of xᵀQx + uᵀRu.',
    prediction: {
      question: 'If you multiply Q and R by the same number, what happens to K?',
      options: ['It grows by that number', 'It shrinks by that number', 'Nothing'],
      answer: 2,
    },
    instruction: 'Work out the R that brings back the fastest response, then type it in.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr', R: 3, Q: { error: 100, integral: 100 } } },
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 2 }],
    solution: { 'controller.R': 300 },
    cases: { small: { 'controller.Q': { error: 1, integral: 1 } } },
    hint: 'Q grew a hundredfold. What must R do to keep its say?',
    explanation:
      'With R = 300 the gain is {0.39 solution.gain.0.0}. With Q at 1 and R = 3 it was {0.39 small.gain.0.0}. ' +
      'The runs are the same, and only the bill differs: {4,936 solution.cost} against {49.36 small.cost}.\n\n' +
      'Pricing everything in cents instead of euros does not change which choice is cheapest. So fix one weight ' +
      'and tune the others, and never compare two tunings by their own costs.',
  },
  {
    id: 'units',
    title: 'Weights have units',
    text:
      'The same two machines, with the same good weights, but the clock now counts in units ten times as small. ' +
      'The loads read 20 and 30, so every error reads ten times as large.\n\n' +
      'Nothing physical has changed, yet the loop rings.',
    prediction: {
      question: 'By what factor must R grow to restore the old response?',
      options: ['Ten', 'A hundred', 'It need not change'],
      answer: 1,
    },
    instruction: 'Find the R that settles fastest in the new units.',
    start: { machines: constant(20, 30), controller: { kind: 'lqr', R: 3 } },
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 2 }],
    solution: { 'controller.R': 300 },
    cases: { tenfold: { 'controller.R': 30 } },
    hint: 'The cost holds the square of the error.',
    explanation:
      'Errors ten times as large cost a hundred times as much, so R must go from 3 to 300. At 30 the loop still ' +
      'overshoots by {20% tenfold.overshoot}.\n\n' +
      'Weights copied from a paper mean little without its units. A sound first guess, *Bryson’s rule*, sets ' +
      'each weight to one over the square of the largest value you would put up with. The “Find a tuning” tab ' +
      'works it out.',
  },
];
