import type { LessonSource } from '../../../course/lesson.ts';
import { constant, firstSeeds, poisson, square } from './loads.ts';

export const moving: LessonSource[] = [
  {
    id: 'what-r-prices',
    title: 'What R really prices',
    text:
      'In a database, a share is not just a number. It stands for data held on that machine, and changing it ' +
      'means shipping the data. *Work moved* counts that traffic: 1 is the whole job moved once.\n\n' +
      'In the paper’s cost, uᵀRu, the vector u holds the shares themselves.',
    prediction: {
      question: 'Does a large R make the paper’s LQR move little work?',
      options: ['Yes: R is the price of moving', 'No: it moves about as much, more slowly'],
      answer: 1,
    },
    instruction: 'Try a large R first. Then find a Method that balances with little movement.',
    start: { machines: constant(1, 3, 5), controller: { kind: 'lqr', R: 10 } },
    open: ['controller'],
    goals: [
      { metric: 'workMoved', atMost: 0.35 },
      { metric: 'settlingTime', atMost: 6 },
    ],
    solution: { controller: { kind: 'lqr-incremental', R: 10 } },
    cases: { cautious: { 'controller.R': 100 } },
    hint: 'One of the LQRs takes the change in the shares as its input.',
    explanation:
      'The paper’s LQR moves {1.24 start.workMoved} at R = 10, and {1.43 cautious.workMoved} at R = 100. Its R ' +
      'charges for holding work, not for moving it.\n\n' +
      'The *incremental* LQR takes the change in the shares as its input, so R prices just what we care about. ' +
      'It moves {0.32 solution.workMoved}, straight from even shares to balanced ones. An optimiser gives you ' +
      'what you asked for, so check what you asked.',
  },
  {
    id: 'price-of-moving',
    title: 'Balance is not free',
    text:
      'Other people’s jobs come and go at random on machine 1. Moving work is now expensive: a machine loses 30 ' +
      'units of time for each whole job’s worth that it gains or gives up.\n\n' +
      'This controller follows every change at once, and keeps the machines very well balanced.',
    prediction: {
      question: 'Will the tuning with the least total time be better balanced than this one?',
      options: ['Better balanced', 'About the same', 'Worse balanced'],
      answer: 2,
    },
    instruction: 'Tune R for the least total time.',
    start: {
      steps: 100,
      machines: [poisson(2), ...constant(1, 5)],
      plant: { movePrice: 30 },
      controller: { kind: 'lqr-incremental', R: 0.1 },
    },
    seeds: firstSeeds(10),
    open: ['controller.R'],
    goals: [{ metric: 'totalTime', atMost: 107 }],
    solution: { 'controller.R': 300 },
    cases: { still: { controller: { kind: 'none' } } },
    hint: 'Machine 3 is always slow, so moving work off it pays for ever. Machine 1’s jobs are soon gone.',
    explanation:
      'At R = 300 the imbalance rises from {13% start.meanImbalance} to {41% solution.meanImbalance}, yet the ' +
      'total time falls from {132 start.totalTime} to {105 solution.totalTime}. Never moving at all takes ' +
      '{171 still.totalTime}.\n\n' +
      'Balance was only ever a means to finishing sooner. A move pays if the time it saves, for as long as the ' +
      'load lasts, is more than it costs. A cautious controller answers lasting differences and lets brief ones ' +
      'pass.',
  },
  {
    id: 'dead-band',
    title: 'Not worth moving',
    text:
      'A little noise keeps this controller fidgeting long after it has found balance, and every fidget ships ' +
      'data.\n\n' +
      'R is locked, but there is another tool. With a *dead band*, the controller works out its move as usual, ' +
      'and makes it only if some share would change by at least that much.',
    prediction: {
      question: 'A small dead band will…',
      options: ['Save many moves and cost little balance', 'Save few moves and cost much balance', 'Change nothing'],
      answer: 0,
    },
    instruction:
      'Under “Remedies for the paper’s LQR”, set a dead band that stops the fidgeting and keeps the balance.',
    start: {
      steps: 100,
      machines: constant(2, 3),
      plant: { noise: 0.05 },
      controller: { kind: 'lqr', R: 10, smoothStart: true },
    },
    seeds: firstSeeds(10),
    open: ['controller.deadBand'],
    goals: [
      { metric: 'workMoved', atMost: 0.3 },
      { metric: 'meanImbalance', atMost: 0.06 },
    ],
    solution: { 'controller.deadBand': 0.035 },
    cases: { wide: { 'controller.deadBand': 0.15 } },
    hint: 'Make it a little wider than the wiggles in the allocation chart.',
    explanation:
      'A band of 0.035 cuts the work moved from {1.12 start.workMoved} to {0.18 solution.workMoved}, and the ' +
      'imbalance hardly changes: {4.3% start.meanImbalance} before and {4.0% solution.meanImbalance} after.\n\n' +
      'A large R slows every move, but a dead band drops only the small ones. Make it too wide and it drops the ' +
      'move that you needed: at 0.15 the imbalance stays at {40% wide.meanImbalance}.',
  },
  {
    id: 'adapting-loses',
    title: 'When adapting loses',
    text:
      'Machine 1’s load flips between 1 and 5 at every step. This controller always jumps to the perfect shares ' +
      'for the load it has just seen, and pays for each move.\n\n' +
      'With no control at all, the total time is {240 still.totalTime}, and it barely depends on how often the ' +
      'load flips.',
    prediction: {
      question: 'How does this controller compare with doing nothing?',
      options: ['A little better', 'About the same', 'Far worse'],
      answer: 2,
    },
    instruction: 'Find the break-even point. Raise how long machine 1 holds each load, until adapting only just wins.',
    start: {
      steps: 120,
      machines: [square(1, 5, 1), ...constant(3)],
      plant: { movePrice: 4 },
      controller: { kind: 'proportional' },
    },
    open: ['machines.0.load.hold'],
    goals: [{ metric: 'totalTime', atLeast: 210, atMost: 239 }],
    solution: { 'machines.0.load.hold': 5 },
    cases: {
      still: { controller: { kind: 'none' } },
      close: { 'machines.0.load.hold': 4 },
      calm: { 'machines.0.load.hold': 20 },
    },
    hint: 'Each flip costs one bad step and one move. Count up from 1 until the good steps after it repay them.',
    explanation:
      'When the load flips at every step, the shares are always right for the load that has just left. The ' +
      'total is {515 start.totalTime}, over twice that of doing nothing. Holding for 4 steps still loses, at ' +
      '{247 close.totalTime}. Holding for 5 wins, at {229 solution.totalTime}, and 20 wins well, at ' +
      '{175 calm.totalTime}.\n\n' +
      'Adapting is a bet that the near future will be like the recent past. Always race a controller against ' +
      'doing nothing.',
  },
];
