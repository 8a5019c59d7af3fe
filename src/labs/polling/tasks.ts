import { range } from 'd3-array';
import { defineTasks } from '../../course/lesson.ts';
import { pollingPresets } from './presets.ts';
import { pollingSpec } from './spec.ts';

const seeds = range(1, 6);

export const pollingTasks = defineTasks(pollingSpec, [
  {
    id: 'price-of-fresh-data',
    title: 'The price of fresh data',
    text: 'A cache copies a share price and may be at most 0.05 dollars wrong. That limit is the *coherency*, c. The share of time it is broken is the *infidelity*.\n\nThe cache learns the price only by asking, and the share of seconds in which it asks is the *overhead*. The simplest poller is a timer.',
    prediction: {
      question: 'If the timer polls twice as often, what happens to infidelity?',
      options: ['It drops to zero', 'It falls, but some remains', 'It stays the same'],
      answer: 1,
    },
    instruction: 'Choose an interval that gives at most 10% infidelity for at most 8% overhead.',
    start: { controller: { kind: 'timer', interval: 60 } },
    open: ['controller.interval'],
    seeds,
    goals: [
      { metric: 'infidelity', atMost: 0.1 },
      { metric: 'overhead', atMost: 0.08 },
    ],
    hint: 'Overhead is one over the interval. Watch the dot slide along the grey curve.',
    explanation:
      'Polling every 60 s was wrong {27% start.infidelity} of the time, every 30 s {16% half.infidelity}, and every 15 s {8% solution.infidelity}. The curve that the timers trace is the *frontier*. A cleverer poller earns its keep only if it lands below that curve.',
    solution: { 'controller.interval': 15 },
    cases: { half: { 'controller.interval': 30 } },
  },
  {
    id: 'cap-the-wait',
    title: 'Cap the wait',
    text: 'Now feedback chooses the wait, the *time to refresh* or TTR. After each poll it compares the change in price with c: a larger change shortens the next wait and a smaller one lengthens it.\n\nA few quiet polls can stretch the wait just before the price runs away, so the paper adds an upper limit, *TTRmax*.',
    prediction: {
      question: 'With a low cap, how will the controller compare with a timer that polls as often?',
      options: ['Much better', 'Much worse', 'About the same'],
      answer: 2,
    },
    instruction: 'Lower TTRmax until infidelity is at most 7%, with overhead at most 13%.',
    start: { cap: { adaptive: false } },
    open: ['cap.max'],
    seeds,
    goals: [
      { metric: 'infidelity', atMost: 0.07 },
      { metric: 'overhead', atMost: 0.13 },
    ],
    hint: 'Watch the TTR chart as the cap comes down on it.',
    explanation:
      'A cap of 10 cuts infidelity from {18% start.infidelity} to {5.1% solution.infidelity}. But {62% solution.limitViolations} of requests now hit a limit, so the controller has nearly become a timer. Its ratio to the timer went from {1.22 start.timerRatio} to {1.08 solution.timerRatio}: it got better by doing less.',
    solution: { 'cap.max': 10 },
  },
  {
    id: 'stale-model',
    title: 'A model goes stale',
    text: 'The gain comes from a model fitted to the first 20 polls. This source is nearly still at first and wakes up at 1,000 s, so the model describes a source that no longer exists.\n\nOne sign of trouble is a *limit violation*: the controller asks for a wait below 1 s or above the cap.',
    prediction: {
      question: 'A model fitted to a nearly still source says that waiting changes little. What gain follows?',
      options: ['A large one', 'A small one'],
      answer: 0,
    },
    instruction: 'Change how the model is fitted, so that at most 20% of requests are out of limits.',
    start: pollingPresets.fig3.scenario,
    open: ['identification.window', 'identification.windowPolls'],
    seeds,
    goals: [{ metric: 'limitViolations', atMost: 0.2 }],
    hint: 'A moving window fits a new model to the latest polls.',
    explanation:
      'A weak plant calls for a large gain, which throws the TTR from limit to limit once the source wakes. Refitting every 50 polls cuts violations from {38% start.limitViolations} to {17% solution.limitViolations}, and infidelity from {35% start.infidelity} to {29% solution.infidelity}.',
    solution: { 'identification.window': 'moving' },
  },
  {
    id: 'what-r-penalises',
    title: 'What R penalises',
    text: 'An LQR weighs the error against the size of its input, and R is the price of that input. So it matters what we call the input.\n\nHere it is the polling rate, 1/TTR, and at present the cache polls in about a third of all seconds.',
    prediction: {
      question: 'Which way must R go to poll less?',
      options: ['Down', 'Up'],
      answer: 1,
    },
    instruction: 'Set R so that overhead is at most 6% and infidelity at most 25%.',
    start: { ...pollingPresets.fig8.scenario, controller: { kind: 'lqr', R: 0.01 } },
    tab: 'figures',
    open: ['controller.R'],
    goals: [
      { metric: 'overhead', atMost: 0.06 },
      { metric: 'infidelity', atMost: 0.25 },
    ],
    hint: 'Follow the curve for 1/TTR to where its overhead is low but its infidelity is still climbing.',
    explanation:
      'R = 10 makes a high polling rate dear, and overhead falls from {33% start.overhead} to {4.2% solution.overhead}. Had the input been the TTR itself, the same R would have made waiting dear, for an overhead of {99.6% mirrored.overhead}.',
    solution: { 'controller.R': 10 },
    cases: { mirrored: { 'controller.R': 10, 'controller.input': 'ttr' } },
  },
  {
    id: 'beat-the-timer',
    title: 'Beat the timer',
    text: 'Prices have busy spells and quiet ones. The volatility scheduler measures how fast the price has been moving and waits less when it is busy. Its *exponent* says how strongly it reacts: at 0 it is a timer, and at 1 it keeps the expected change between polls constant, as the paper aims to.',
    prediction: {
      question: 'Which exponent does best against the timer?',
      options: ['0: never react', 'In between', '1: react in full'],
      answer: 1,
    },
    instruction: 'Reach a ratio to the timer of 0.96 or less, with overhead from 3.5% to 5%.',
    start: { controller: { kind: 'volatility', exponent: 0, scale: 22 } },
    open: ['controller.exponent', 'controller.scale', 'controller.memory'],
    // Enough runs that no plain timer passes by a lucky phase.
    seeds: range(1, 13),
    goals: [
      { metric: 'timerRatio', atMost: 0.96 },
      { metric: 'overhead', atLeast: 0.035, atMost: 0.05 },
    ],
    hint: 'Raise the exponent a little at a time. That lengthens the waits too, so lower the scale to bring the overhead back.',
    explanation:
      "An exponent of 0.3 with a scale of 9.5 gives a ratio of {0.93 solution.timerRatio}. Reacting in full, with the scale at 1.2, gives {1.05 full.timerRatio}: it spends its polls on wild spells in which the cache goes stale anyway. The paper's scheme, on the same traces, gives {1.14 paper.timerRatio}.",
    solution: { 'controller.exponent': 0.3, 'controller.scale': 9.5 },
    cases: {
      full: { 'controller.exponent': 1, 'controller.scale': 1.2 },
      paper: { controller: { kind: 'proportional' } },
    },
  },
  {
    id: 'poll-by-hand',
    title: 'Poll by hand',
    text: 'Now you are the controller. Choose a wait, and the reply shows what the price did meanwhile. You cannot see ahead.\n\nThe trace lasts 900 s, and the source will not keep the same temper throughout.',
    prediction: {
      question: 'Where is a poll worth most?',
      options: ['Where the price moves fast', 'Where it is quiet', 'The same everywhere'],
      answer: 0,
    },
    instruction: 'Reach the end in at most 50 polls, with a ratio to the timer of 0.8 or less.',
    start: pollingPresets.byHand.scenario,
    open: ['controller.intervals'],
    hidden: ['trace'],
    goals: [
      { metric: 'samples', atLeast: 900 },
      { metric: 'polls', atMost: 50 },
      { metric: 'timerRatio', atMost: 0.8 },
    ],
    hint: 'While the price stays well inside its band, long waits cost nothing. Save your polls.',
    explanation:
      'Waiting 60 s while the source is quiet and 10 s once it wakes takes {50 solution.polls} polls and gives a ratio of {0.62 solution.timerRatio}. A timer can be beaten only because the source changes, and only by noticing when it does.',
    solution: { 'controller.intervals': [...Array(8).fill(60), ...Array(42).fill(10)] },
  },
]);
