import type { LessonSource } from '../../../course/lesson.ts';
import { firstSeeds, poisson } from './loads.ts';

export const experiments: LessonSource[] = [
  {
    id: 'lucky-seed',
    title: 'One lucky run',
    text:
      'Random jobs now land on both machines. The *seed* is the number that decides when they come: the same ' +
      'seed always gives the same run.\n\n' +
      'Suppose that you want this controller to look good in a report, and you may not touch the controller.',
    prediction: {
      question: 'How much can the seed alone change the total time?',
      options: ['By a few parts in a hundred', 'By a quarter or more'],
      answer: 1,
    },
    instruction: 'Change only the Seed, until the result looks impressive.',
    start: {
      steps: 40,
      seed: 8,
      machines: [poisson(2), poisson(2)],
      plant: { movePrice: 5 },
      controller: { kind: 'lqr-incremental', R: 10 },
    },
    open: ['seed'],
    goals: [{ metric: 'totalTime', atMost: 53 }],
    solution: { seed: 12 },
    hint: 'Count up from 1. You will not need more than a dozen tries.',
    explanation:
      'Seed 8 gives {71 start.totalTime} and seed 12 gives {40 solution.totalTime}, with the very same ' +
      'controller. You improved nothing. You found a day when fewer jobs came.\n\n' +
      'One run of a random system is an anecdote. Choose your seeds before you look at the results, and report ' +
      'all of them.',
  },
  {
    id: 'fair-comparison',
    title: 'A fair comparison',
    text:
      'Is control worth having on these machines? On seed 8, no control takes {66 unluckyStill.totalTime} and ' +
      'the last lesson’s controller takes {71 unlucky.totalTime}. On seed 2 it is {93.5 luckyStill.totalTime} ' +
      'against {60.7 lucky.totalTime}.\n\n' +
      'The goal below runs 20 seeds and takes the mean. Every method faces the same 20, so none gets easier ' +
      'days than another.',
    prediction: {
      question: 'If a method is better on average, how often does it win a single run?',
      options: ['Every time', 'It can lose quite often'],
      answer: 1,
    },
    instruction: 'Choose and tune a Method that beats no control on average. Then step through the seeds.',
    start: { steps: 40, machines: [poisson(2), poisson(2)], plant: { movePrice: 5 }, controller: { kind: 'none' } },
    seeds: firstSeeds(20),
    open: ['controller'],
    goals: [{ metric: 'totalTime', atMost: 64 }],
    solution: { controller: { kind: 'lqr-incremental', R: 10 } },
    cases: {
      unluckyStill: { seed: 8 },
      unlucky: { seed: 8, controller: { kind: 'lqr-incremental', R: 10 } },
      luckyStill: { seed: 2 },
      lucky: { seed: 2, controller: { kind: 'lqr-incremental', R: 10 } },
    },
    hint: 'Moving has a price here, so choose the LQR whose R prices moving.',
    explanation:
      'Over 20 seeds, no control averages {69.4 start.totalTime} and the incremental LQR at R = 10 averages ' +
      '{62.8 solution.totalTime}. The gain is smaller than the difference between one seed and the next, which ' +
      'is why a single run can point either way.\n\n' +
      'Running both methods on the same seeds is a *paired* comparison. A busy day is busy for both, so much of ' +
      'the luck cancels in the difference.',
  },
  {
    id: 'long-enough',
    title: 'How long is long enough?',
    text:
      'You want to report this loop’s typical imbalance. Over 30 steps, seed 2 says {33% high.meanImbalance} ' +
      'and seed 9 says {14% low.meanImbalance}. Neither can be trusted.\n\n' +
      'A longer run meets more of the load’s ups and downs, so its average depends less on luck. The goal shows ' +
      'the seed that is furthest out.',
    prediction: {
      question: 'To halve the scatter between seeds, how much longer must the runs be?',
      options: ['Twice as long', 'Four times as long', 'Ten times as long'],
      answer: 1,
    },
    instruction: 'Raise Steps until all 10 seeds tell nearly the same story.',
    start: { steps: 30, machines: [poisson(2), poisson(2)], controller: { kind: 'lqr-incremental', R: 10 } },
    seeds: firstSeeds(10),
    open: ['steps'],
    goals: [{ metric: 'meanImbalance', atLeast: 0.25, atMost: 0.29, over: 'every' }],
    solution: { steps: 1000 },
    cases: {
      high: { seed: 2 },
      low: { seed: 9 },
      highLong: { seed: 2, steps: 1000 },
      lowLong: { seed: 9, steps: 1000 },
    },
    hint: 'Adding a few steps will not do. Keep doubling.',
    explanation:
      'Over 1,000 steps the same two seeds say {26.7% highLong.meanImbalance} and ' +
      '{26.9% lowLong.meanImbalance}, and all 10 lie within a few points of each other.\n\n' +
      'The scatter of an average falls with the square root of the amount of data, so one more trustworthy ' +
      'digit costs a hundred times the work. When you read a result, ask how long it ran, how many times, and ' +
      'how much the runs disagreed.',
  },
];
