import type { LessonSource } from '../../../course/lesson.ts';
import { constant, step } from './loads.ts';

export const balance: LessonSource[] = [
  {
    id: 'slowest-machine',
    title: 'Everyone waits for the slowest',
    text:
      'Two machines split one job, and it is done only when both have finished. A machine’s *load* is the time ' +
      'it would need for the whole job alone: 1 for machine 1, and 3 for machine 2, which is busy with other ' +
      'things.\n\n' +
      'Its *completion time* is its load times its *share* of the job. For now, each has half.',
    prediction: {
      question: 'Which split finishes the job soonest?',
      options: [
        'Half each: it is the fairest',
        'All of it on the fast machine',
        'Most on the fast one, some on the slow one',
      ],
      answer: 2,
    },
    instruction: 'Make the two completion times meet. Type two numbers in First shares, such as “1, 1”.',
    start: { machines: constant(1, 3), controller: { kind: 'none' } },
    open: ['plant.initialAllocation'],
    hidden: ['controller', 'plant.noise', 'plant.delay', 'plant.disturbance', 'plant.movePrice'],
    goals: [{ metric: 'meanImbalance', atMost: 0.05 }],
    solution: { 'plant.initialAllocation': [3, 1] },
    cases: { alone: { 'plant.initialAllocation': [1, 0] } },
    hint: 'Machine 1 is three times as fast. How much more should it be given?',
    explanation:
      'With half each, the job took {1.5 start.series.completionTime.1.0}, and machine 1 stood idle for most of ' +
      'it. On the fast machine alone it takes {1 alone.series.completionTime.0.0}. Split 3 to 1, both finish at ' +
      '{0.75 solution.series.completionTime.0.0}.\n\n' +
      'Whenever one machine finishes early, it could have taken work from the last. So the quickest split is ' +
      'the one where all finish together. That is what *balance* means here: equal times, not equal shares.',
  },
  {
    id: 'share-by-speed',
    title: 'Share by speed',
    text:
      'Now there are three machines, with loads 1, 2 and 4. Write b for a load and u for a share. Balance asks ' +
      'that b × u be the same on every machine, and the shares must add up to the whole job.\n\n' +
      'That is a small linear system, and you can solve it in your head.',
    prediction: {
      question: 'What share should the slowest machine get?',
      options: ['A quarter', 'A seventh', 'None'],
      answer: 1,
    },
    instruction: 'Balance all three with First shares. The numbers need only be in proportion.',
    start: { machines: constant(1, 2, 4), controller: { kind: 'none' } },
    open: ['plant.initialAllocation'],
    hidden: ['controller', 'plant.noise', 'plant.delay', 'plant.disturbance', 'plant.movePrice'],
    goals: [{ metric: 'meanImbalance', atMost: 0.05 }],
    solution: { 'plant.initialAllocation': [4, 2, 1] },
    hint: 'Twice the load should get half the work. Give machine 3 one part and work backwards.',
    explanation:
      'Each share is in proportion to 1/b, the machine’s speed: 4 to 2 to 1. All three finish at ' +
      '{0.57 solution.series.completionTime.0.0}, where even shares took ' +
      '{1.33 start.series.completionTime.2.0}.\n\n' +
      'Even the slowest machine is worth using. The catch is that this answer is right only while the loads ' +
      'stay as they are.',
  },
  {
    id: 'loads-change',
    title: 'The plan goes stale',
    text:
      'Machines are shared, and other people’s programs come and go. Here work runs in rounds, called *steps*. ' +
      'Both machines start with load 2, so even shares are perfect. At step 10, machine 1’s load jumps to 6.\n\n' +
      'A *controller* is a rule that looks at the step just finished and sets the shares for the next.',
    prediction: {
      question: 'Can a controller keep the machines balanced at every single step?',
      options: ['Yes, if it is a good one', 'No: it must see a change before it can act'],
      answer: 1,
    },
    instruction: 'Choose a Method that gets the machines back into balance. Try several.',
    start: { machines: [step(2, 6, 10), ...constant(2)], controller: { kind: 'none' } },
    open: ['controller'],
    goals: [{ metric: 'timeBalanced', atLeast: 0.85 }],
    solution: { controller: { kind: 'pi' } },
    cases: { bySpeed: { controller: { kind: 'proportional' } } },
    hint:
      '“Share by speed” redoes the last lesson’s sum at every step. “PI” just shifts work away from whoever ' +
      'finished late.',
    explanation:
      'Left alone, the machines were balanced for {33% start.timeBalanced} of the run. “Share by speed” reaches ' +
      '{97% bySpeed.timeBalanced}, losing only the step of the jump, but it must be told every load.\n\n' +
      '“PI” reaches {90% solution.timeBalanced} and is told only who finished late, and by how much. Measure ' +
      'the result, correct, and measure again: that loop is *feedback*, and it works even when you do not know ' +
      'the cause.',
  },
];
