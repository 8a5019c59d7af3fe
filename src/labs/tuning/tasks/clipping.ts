import type { LessonSource } from '../../../course/lesson.ts';
import { constant, step } from './loads.ts';

export const clipping: LessonSource[] = [
  {
    id: 'clipping',
    title: 'Shares have limits',
    text:
      'The rule u = −Kx will cheerfully ask for a negative share, or for more than the whole job. The paper ' +
      '*clips* each request to lie between 0 and 1. The shaded steps are the clipped ones.\n\n' +
      'The last machine takes the remainder. But suppose that the others already ask for more than everything.',
    prediction: {
      question: 'After clipping, do the shares still sum to 1?',
      options: ['Always', 'They can sum to more', 'They can sum to less'],
      answer: 1,
    },
    instruction: 'Under “Remedies for the paper’s LQR”, find the switch that keeps the sum at 1.',
    start: { machines: constant(1, 3, 5), controller: { kind: 'lqr', R: 3 } },
    open: ['controller.projection', 'controller.antiWindup', 'controller.frozenGain'],
    goals: [{ metric: 'sumNotOneSteps', atMost: 0 }],
    solution: { 'controller.projection': true },
    hint: 'Clipping treats each share alone. You need something that looks at them all together.',
    explanation:
      'On {2 start.sumNotOneSteps} steps the remainder was negative and was clipped to 0, so more work was ' +
      'handed out than exists. *Projection* takes the nearest point at which all the shares are allowed and sum ' +
      'to 1. Here it also cuts settling from {9 start.settlingTime} steps to {5 solution.settlingTime}.\n\n' +
      'Poles describe a loop only while nothing is clipped. What happens at the limits needs a design of its ' +
      'own.',
  },
  {
    id: 'opening-kick',
    title: 'The opening kick',
    text:
      'You have seen this dip in many lessons. Machine 1 is the faster, and should go from half the job to a ' +
      'little more. Instead, its share first drops almost to nothing.\n\n' +
      'Look at the rule, u = −K [e; eI], and remember that eI starts at zero.',
    prediction: {
      question: 'With no error and an empty memory, what share does this rule ask for?',
      options: ['Nothing at all', 'An even share', 'The balanced share'],
      answer: 0,
    },
    instruction: 'Under “Remedies for the paper’s LQR”, get rid of the wasted movement.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr', R: 10 } },
    open: ['controller.smoothStart', 'controller.antiWindup', 'controller.projection'],
    goals: [{ metric: 'workMoved', atMost: 0.15 }],
    solution: { 'controller.smoothStart': true },
    hint: 'Nothing is clipped here, so the remedies for clipping will not help.',
    explanation:
      'The whole of machine 1’s share has to come out of the accumulated error, and that takes time to fill. ' +
      'Start it at the value that asks for the present shares, and the work moved falls from ' +
      '{0.97 start.workMoved} to {0.10 solution.workMoved}, the least that can reach balance.\n\n' +
      'Engineers call this a *bumpless* start: when a controller takes over, set its memory to match what is ' +
      'already happening.',
  },
  {
    id: 'windup',
    title: 'Windup',
    text:
      'At step 15, machine 1’s load leaps from 1 to 40. For one step it is enormously late, and all of that ' +
      'goes into the accumulated error. The controller asks for a very negative share, and gets 0.\n\n' +
      'Machine 1 should still have a sliver of the job. See how long it is left with none.',
    prediction: {
      question: 'Why does machine 1 stay idle for so long?',
      options: ['It is too slow to be of use', 'The accumulated error must be worked off', 'R is too large'],
      answer: 1,
    },
    instruction: 'Under “Remedies for the paper’s LQR”, get machine 1 back to work sooner.',
    start: {
      steps: 50,
      machines: [step(1, 40, 15), ...constant(2, 3)],
      controller: { kind: 'lqr', R: 3, exactModel: true },
    },
    open: ['controller.antiWindup', 'controller.projection', 'controller.smoothStart'],
    goals: [{ metric: 'clippedSteps', atMost: 3 }],
    solution: { 'controller.antiWindup': true },
    hint: 'The trouble is in the controller’s memory. The “One step” tab shows the request before it is clipped.',
    explanation:
      'The sum had *wound up* far past the point where the share reached 0. An idle machine is only a little ' +
      'early, so unwinding it took many steps: {17 start.clippedSteps} were clipped in all.\n\n' +
      '*Anti-windup* resets the sum to the value that asks for the share really given. Then only ' +
      '{2 solution.clippedSteps} steps are clipped. Any controller with both a memory and a limit needs ' +
      'something like it.',
  },
];
