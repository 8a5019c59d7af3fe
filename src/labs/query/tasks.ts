import { defineTasks } from '../../course/lesson.ts';
import { machinesWith } from './scenario.ts';
import { querySpec } from './spec.ts';

const TEN_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const NO_FORESIGHT = { metric: 'foresight', equals: false };

export const queryTasks = defineTasks(querySpec, [
  {
    id: 'price-of-moving',
    topic: 'The price of moving state',
    title: 'Move early, while it is cheap',
    text: 'A join first *builds* a hash table from one input, then *probes* it with the other. Each machine holds the part of the table that matches its share. To change the shares, that *state* must travel, and the whole query halts until it arrives.\n\nM1 is steadily overloaded. The LQR waits 150 steps before it may move.',
    prediction: {
      question: 'If the same move is made earlier, the halt will be…',
      options: ['Longer', 'The same', 'Shorter'],
      answer: 2,
    },
    instruction: 'Change the steps before the first move until the query takes at most 26.5 s.',
    start: { machines: machinesWith(3, 1, { kind: 'constant', level: 4 }), controller: { kind: 'lqr', settling: 150 } },
    open: ['controller.settling'],
    goals: [{ metric: 'responseTime', atMost: 26.5 }],
    hint: 'Earlier is better, up to a point. Watch the pale proposals in the first second: have they settled?',
    explanation:
      'The table grows as it is built, and so does the price of moving it. Waiting 150 steps halts the query for {3.1 start.timeSuspended} s; waiting 15 halts it for {0.6 solution.timeSuspended} s, and ends the imbalance sooner too. With no wait at all the LQR acts on proposals that have not settled, and takes {30.4 hasty.responseTime} s.',
    solution: { 'controller.settling': 15 },
    cases: { hasty: { 'controller.settling': 0 } },
  },
  {
    id: 'dead-band',
    topic: 'The price of moving state',
    title: 'A fast loop on a slow plant',
    text: 'The LQR’s model says that new shares take effect in one step. Here a move takes seconds, and by then the load has changed again.\n\nThe paper adds a *dead band*: small changes are ignored. It does not say what the change is measured against. This run uses the plain reading, the split in force.',
    prediction: {
      question: 'Where does most of this run’s time go?',
      options: ['Moving state', 'Waiting for M1', 'Probing'],
      answer: 0,
    },
    instruction: 'Find the reading of the dead band under which the LQR saves at least 25% on average.',
    start: { controller: { kind: 'lqr', deadBandReading: 'enforced' } },
    open: ['controller.deadBandReading'],
    seeds: TEN_SEEDS,
    goals: [{ metric: 'improvement', atLeast: 0.25 }],
    hint: 'The load is random but its average never changes. How many moves does that call for?',
    explanation:
      'Read plainly, the LQR makes {40 start.moves} moves and halts the query for {157 start.timeSuspended} s. Comparing each proposal with the one before cuts that to {1.9 solution.moves} moves, and saves {31% solution.improvement}. Only this reading gives the paper’s results, which suggests that its LQR won mostly by keeping still.',
    solution: { 'controller.deadBandReading': 'successive' },
  },
  {
    id: 'pay-back',
    topic: 'The price of moving state',
    title: 'Will the move pay for itself?',
    text: 'The load on M1 now comes in waves, and the network is ten times slower. Flux rebalances for whatever it sees at this instant.\n\nA move is an investment. Its price is the halt. Its return is the time saved on the work that remains, if the load stays as expected.',
    prediction: {
      question: 'When is a given imbalance most worth a move?',
      options: [
        'Near the end, when it is best known',
        'Near the start, when most work remains',
        'It makes no difference',
      ],
      answer: 1,
    },
    instruction: 'Find a policy that saves at least 30% on average without knowing the future.',
    start: {
      machines: machinesWith(3, 1, { kind: 'poisson-cyclic' }),
      networkSlowdown: 10,
      controller: { kind: 'flux' },
    },
    open: ['controller'],
    seeds: TEN_SEEDS,
    goals: [{ metric: 'improvement', atLeast: 0.3 }, NO_FORESIGHT],
    hint: 'Read the sentence beneath each policy. Which one looks at the price?',
    explanation:
      'Payback makes more moves than Flux, {12 solution.moves} against {7 start.moves}, yet halts for {1.4 solution.timeSuspended} s against {32 start.timeSuspended} s. It moves in small steps while the table is small, and aims at the average load, not at each wave. It saves {39% solution.improvement}.',
    solution: { controller: { kind: 'payback' } },
  },
  {
    id: 'all-busy',
    topic: 'When adapting loses',
    title: 'Nothing to win',
    text: 'All six machines now receive other jobs at the same rate. At any instant some are busier than others, so the load always looks out of balance. But each job lasts only a second, and the machine that is busiest now is no more likely than the rest to be busiest later.',
    prediction: {
      question: 'What is the best split to keep?',
      options: ['Equal shares', 'Least for whichever is busiest now', 'Least for whichever was busiest at the start'],
      answer: 0,
    },
    instruction: 'Find a policy whose query takes at most 37 s on average, without knowing the future.',
    start: { machines: machinesWith(6, 6, { kind: 'poisson' }), controller: { kind: 'flux' } },
    open: ['controller'],
    seeds: TEN_SEEDS,
    goals: [{ metric: 'responseTime', atMost: 37 }, NO_FORESIGHT],
    hint: 'An imbalance that is over before the move ends cannot be corrected.',
    explanation:
      'Doing nothing takes {35.8 solution.responseTime} s. Flux chases the noise and takes {96 start.responseTime} s. The LQR moves about once, to a split that suited one moment, and takes {56 lqr.responseTime} s. Payback first asks whether the machines really differ, and takes {36.1 payback.responseTime} s.',
    solution: { controller: { kind: 'none' } },
    cases: { lqr: { controller: { kind: 'lqr' } }, payback: { controller: { kind: 'payback' } } },
  },
  {
    id: 'load-that-stops',
    topic: 'When adapting loses',
    title: 'The load that went away',
    text: 'Other jobs arrive on M1 for the first 2 s, then never again. Payback cannot know that. It moves work away from M1, which soon stands nearly idle, and by then the table is too large to move back cheaply.',
    prediction: {
      question: 'Against no adaptation, payback will be…',
      options: ['Faster, since it fixed the early imbalance', 'Slower', 'Exactly as fast'],
      answer: 1,
    },
    instruction: 'Change how long jobs arrive (“Until”) to find where adapting breaks even, within 2% either way.',
    start: { machines: machinesWith(3, 1, { kind: 'poisson', stop: 2 }), controller: { kind: 'payback' } },
    open: ['machines.0.load.stop'],
    seeds: TEN_SEEDS,
    goals: [{ metric: 'improvement', atLeast: -0.02, atMost: 0.02 }],
    hint: 'The longer the load lasts, the more of the query runs on the right split. Try doubling.',
    explanation:
      'With jobs for 2 s, payback takes {23 start.responseTime} s where doing nothing takes {19.6 start.baselineTime} s. It breaks even when they last about 10 s, and saves {19% long.improvement} when they last 20 s. Every move is a bet that the load will stay, and no policy without foresight wins every bet.',
    solution: { 'machines.0.load.stop': 10 },
    cases: { long: { 'machines.0.load.stop': 20 } },
  },
  {
    id: 'one-run',
    topic: 'Reading noisy experiments',
    title: 'One run proves little',
    text: 'This is the paper’s first experiment, with its own settings, and the LQR loses to doing nothing. Is the paper wrong?\n\nThe *seed* chooses which random arrivals M1 receives. Another seed is another day on the same system.',
    prediction: {
      question: 'On other seeds the LQR will…',
      options: ['Lose by about as much', 'Always win', 'Mostly win, and sometimes lose'],
      answer: 2,
    },
    instruction: 'Change only the seed, until the LQR saves at least 55%.',
    start: { seed: 1 },
    open: ['seed'],
    goals: [{ metric: 'improvement', atLeast: 0.55 }],
    hint: 'Step through the seeds one by one, and note each result as you go.',
    explanation:
      'The same controller takes {60.5 start.responseTime} s on seed 1 and {25 solution.responseTime} s on seed 5. You have just shown a saving of {56% solution.improvement} by picking a seed, which is how not to report an experiment. The Experiments tab runs every seed and draws an *interval* that is likely to hold the true mean.',
    solution: { seed: 5 },
  },
  {
    id: 'worst-run',
    topic: 'Reading noisy experiments',
    title: 'Tune for the bad days',
    text: 'A mean hides how far the runs differ. With the paper’s R, most runs are good and a few are very bad, so the mean time lies above the *median*, the time of the middle run.\n\nThe Sweep tab shows both for several values of R: bars are means, ticks are medians.',
    prediction: {
      question: 'What will a moderately larger R do?',
      options: ['Make the bad runs rarer', 'Make every run faster', 'Make the bad runs worse'],
      answer: 0,
    },
    instruction: 'Find an R that saves at least 28% on every one of ten seeds.',
    start: { controller: { kind: 'lqr', R: 0.3 } },
    open: ['controller.R'],
    tab: 'sweep',
    seeds: TEN_SEEDS,
    goals: [{ metric: 'improvement', atLeast: 0.28, over: 'every' }],
    hint: 'Look for the value whose whisker is short while its bar is still low.',
    explanation:
      'A calmer loop seldom jumps far enough to set off a late, costly move. The mean saving rises from {31% start.improvement} to {45% solution.improvement}, although the lucky seed 5 gains slightly less. At R = 100 the first move is too timid, and the mean falls to {18% timid.improvement}. An R chosen on ten seeds should still be checked on others.',
    solution: { 'controller.R': 3 },
    cases: { timid: { 'controller.R': 100 } },
  },
]);
