import type { LessonSource } from '../../../course/lesson.ts';
import { constant, firstSeeds, square, step } from './loads.ts';

export const change: LessonSource[] = [
  {
    id: 'moving-target',
    title: 'A moving target',
    text:
      'In Fig. 5, machine 1’s load switches between 2 and 3 every 5 steps. The loop never gets to rest, so ' +
      'settling once is no longer the point. *Total time* adds up how long every step took, with a small charge ' +
      'for moving work.\n\n' +
      'R = 3 was the fastest for steady loads.',
    prediction: {
      question: 'Is the R that settles fastest also the best for total time?',
      options: ['Yes: faster is better', 'No: a gentler one is better', 'No: a bolder one is better'],
      answer: 1,
    },
    instruction: 'Find an R that brings the total time down.',
    start: { steps: 40, machines: [square(2, 3, 5), ...constant(3)], controller: { kind: 'lqr', R: 3 } },
    open: ['controller.R'],
    goals: [{ metric: 'totalTime', atMost: 61.6 }],
    solution: { 'controller.R': 20 },
    cases: { slow: { 'controller.R': 100 } },
    hint: 'Look at the spike after each change of load. Which way must R go to shrink it?',
    explanation:
      'At R = 3 each change of load is answered with a spike, and the total is {63.2 start.totalTime}. R = 20 ' +
      'moves {1.65 solution.workMoved} of work in place of {3.16 start.workMoved}, and takes ' +
      '{61.3 solution.totalTime}. At R = 100 the load changes again before the shares arrive: ' +
      '{65.5 slow.totalTime}.\n\n' +
      'There is no best tuning in general, only a best one for a given load and a given measure.',
  },
  {
    id: 'frozen-gain',
    title: 'Yesterday’s gain',
    text:
      'The paper solves for K afresh whenever a load changes. Is that worth the trouble? Here K is computed ' +
      'once, while machine 1’s load is 1, and then frozen. At step 15 that load becomes 9.\n\n' +
      'Remember that completion time is load times share.',
    prediction: {
      question: 'After the jump, the old gain is…',
      options: ['Too weak, so the loop crawls', 'Too strong, so the loop swings', 'Still about right'],
      answer: 1,
    },
    instruction: 'Keep K frozen, and find one R that copes both before and after the jump.',
    start: {
      steps: 40,
      machines: [step(1, 9, 15), ...constant(3)],
      controller: { kind: 'lqr', R: 3, frozenGain: true },
    },
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 8 }],
    solution: { 'controller.R': 10 },
    cases: { adaptive: { 'controller.frozenGain': false } },
    hint: 'On a heavily loaded machine, a small change of share makes a large change of time.',
    explanation:
      'The same correction now has several times the effect, so the old gain overshoots into a limit cycle. R = ' +
      '10 survives, and settles in {6 solution.settlingTime} steps. Solving again at R = 3 takes ' +
      '{4 adaptive.settlingTime}.\n\n' +
      'These are the two answers to a changing system. A *robust* controller is cautious enough for every case. ' +
      'An *adaptive* one redesigns itself, and must measure the load to do it.',
  },
  {
    id: 'noise',
    title: 'Chasing noise',
    text:
      'The loads here never change, but the stopwatch is poor: each measured time is off by a random amount, ' +
      'called *noise*. The charts show the true times.\n\n' +
      'The controller cannot tell a real error from a false one, and it corrects both. This one is the lab’s ' +
      'own LQR, which you will meet properly soon; its R works in the same direction.',
    prediction: {
      question: 'Which keeps the machines closest to balance?',
      options: ['An eager controller', 'A cautious controller', 'R makes no difference'],
      answer: 1,
    },
    instruction: 'Tune R to bring down the true imbalance.',
    start: {
      steps: 100,
      machines: constant(2, 3),
      plant: { noise: 0.15 },
      controller: { kind: 'lqr-incremental', R: 1 },
    },
    seeds: firstSeeds(10),
    open: ['controller.R'],
    goals: [{ metric: 'meanImbalance', atMost: 0.075 }],
    solution: { 'controller.R': 300 },
    cases: { asleep: { 'controller.R': 10_000 } },
    hint: 'Random errors cancel when you average many of them. Which kind of controller averages?',
    explanation:
      'At R = 1 every false reading becomes a real move, and the imbalance is {15% start.meanImbalance}. At R = ' +
      '300 each reading only nudges the shares, so the noise averages out: {6.8% solution.meanImbalance}. At R ' +
      '= 10,000 the real error lingers too, and it is back to {15% asleep.meanImbalance}.\n\n' +
      'Feedback passes the faults of its sensor on to the thing it controls. The noisier the sensor, the lower ' +
      'the gain should be.',
  },
  {
    id: 'delay',
    title: 'Old news',
    text:
      'Measurements take time to collect. Here they are exact, but reach the controller 2 steps late. Without ' +
      'that *delay*, this tuning settles in {2 prompt.settlingTime} steps.\n\n' +
      'It is the shower again, now with a long pipe. You turn the tap, feel no change, and turn it further.',
    prediction: {
      question: 'The news is late. What should the controller do?',
      options: ['Push harder, to catch up', 'Push more gently', 'Nothing different'],
      answer: 1,
    },
    instruction: 'Find an R that settles in spite of the delay.',
    start: {
      steps: 80,
      machines: constant(1, 3, 5),
      plant: { delay: 2 },
      controller: { kind: 'lqr-incremental', R: 1 },
    },
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 14 }],
    solution: { 'controller.R': 100 },
    cases: { prompt: { 'plant.delay': 0 }, ringing: { 'controller.R': 30 } },
    hint:
      'The controller sees the same error three times before its first correction shows. Each correction must ' +
      'be small.',
    explanation:
      'An eager controller corrects the same error in full three times over, and then has a larger one to undo. ' +
      'R = 30 is stable but rings for {39 ringing.settlingTime} steps, and R = 100 settles in ' +
      '{11 solution.settlingTime}.\n\n' +
      'No R brings back the old speed. Delay sets a limit on how fast feedback can be, so fresher measurements ' +
      'are often worth more than better tuning.',
  },
];
