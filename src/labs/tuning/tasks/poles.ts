import type { LessonSource } from '../../../course/lesson.ts';
import { constant } from './loads.ts';

export const poles: LessonSource[] = [
  {
    id: 'one-pole',
    title: 'A pole is a multiplier',
    text:
      'Near balance, one step of the whole loop multiplies x by a fixed matrix. After k steps, x has been ' +
      'multiplied by its kth power, so all depends on its eigenvalues. In control they are called *poles*.\n\n' +
      'This controller lets you choose them. One is at 0.9, so each step leaves nine tenths of the error.',
    prediction: {
      question: 'Where does a pole remove the error fastest?',
      options: ['At 1', 'At 0', 'As far to the left as possible'],
      answer: 1,
    },
    instruction: 'Move the first pole until the shares settle in a single step.',
    start: {
      machines: constant(2, 3),
      controller: { kind: 'pole-placement', poles: { kind: 'real', first: 0.9, second: 0 } },
    },
    tab: 'poles',
    open: ['controller.poles.first'],
    goals: [{ metric: 'settlingTime', atMost: 1 }],
    solution: { 'controller.poles.first': 0 },
    cases: { half: { 'controller.poles.first': 0.5 } },
    hint: 'What would you like the error to be multiplied by?',
    explanation:
      'A pole at 0.9 needs {16 start.settlingTime} steps, one at 0.5 needs {3 half.settlingTime}, and one at 0 ' +
      'needs {1 solution.settlingTime}: nothing of the error is left.\n\n' +
      'A loop has several poles, and each part of the error fades at the rate of its own. The pole furthest ' +
      'from the centre fades last, so it sets the pace.',
  },
  {
    id: 'negative-pole',
    title: 'The edge of stability',
    text:
      'A pole can be negative. Multiplying by a negative number flips the sign, so a machine that was late is ' +
      'early at the next step, and late again at the one after.\n\n' +
      'The circle on the chart has radius 1. A loop whose errors die away is called *stable*.',
    prediction: {
      question: 'What happens with a pole at exactly −1?',
      options: ['The swings die away slowly', 'The swings keep their size for ever', 'The swings grow'],
      answer: 1,
    },
    instruction: 'Break it on purpose: move the pole left until the swings never die.',
    start: {
      machines: constant(2, 3),
      controller: { kind: 'pole-placement', poles: { kind: 'real', first: -0.5, second: 0 } },
    },
    tab: 'poles',
    open: ['controller.poles.first'],
    goals: [{ metric: 'verdict', equals: 'limit-cycle' }],
    solution: { 'controller.poles.first': -1 },
    cases: { near: { 'controller.poles.first': -0.8 } },
    hint: 'Look at where the circle crosses the axis.',
    explanation:
      'At −0.5 the swings are gone in {3 start.settlingTime} steps, and at −0.8 in {8 near.settlingTime}. At −1 ' +
      'each is as large as the last. Further out they grow, until the shares hit 0 or 1 and can go no further. ' +
      'A swing that never ends is a *limit cycle*.\n\n' +
      'That is the whole test: the loop is stable when every pole is inside the circle.',
  },
  {
    id: 'complex-poles',
    title: 'Poles in pairs',
    text:
      'A real matrix can have complex eigenvalues, in mirror-image pairs. Multiplying by a complex number ' +
      'scales and turns, so the error spirals in, and on the chart you see a slow wave.\n\n' +
      'The pair’s distance from the centre says how much is left after each step. Its angle says how far the ' +
      'wave has turned.',
    prediction: {
      question: 'Bring the pair closer to the horizontal axis. What does the wave do?',
      options: ['It dies away sooner', 'It dies away later', 'It keeps its size'],
      answer: 0,
    },
    instruction: 'Lower the imaginary part until the response is quick, with little overshoot.',
    start: {
      steps: 40,
      machines: constant(1, 3),
      controller: { kind: 'pole-placement', poles: { kind: 'complex', re: 0.5, im: 0.8 } },
    },
    tab: 'poles',
    open: ['controller.poles.im'],
    goals: [
      { metric: 'settlingTime', atMost: 6 },
      { metric: 'overshoot', atMost: 0.03 },
    ],
    solution: { 'controller.poles.im': 0.3 },
    cases: { flat: { 'controller.poles.im': 0 } },
    hint: 'Come most of the way down to the axis, but not all of it.',
    explanation:
      'The pair began just inside the circle, and overshot by {22% start.overshoot}. At 0.5 ± 0.3i it ' +
      'overshoots by {1.1% solution.overshoot} and settles in {5 solution.settlingTime} steps.\n\n' +
      'Right on the axis there is no overshoot, but it takes {7 flat.settlingTime} steps. Engineers often ' +
      'accept a little overshoot for this reason: it arrives sooner.',
  },
  {
    id: 'why-it-rings',
    title: 'Why an optimal controller rings',
    text:
      'Back to the LQR, now on three machines, as in Fig. 6e. A theorem promises that an LQR is stable for ' +
      'every R. Yet this one swings for ever.\n\n' +
      'The chart shows two sets of poles: those of the *model* that K was designed on, and those of the real ' +
      'loop.',
    prediction: {
      question: 'What has gone wrong?',
      options: ['K was computed wrongly', 'The theorem needs a larger R', 'The model is not the real loop'],
      answer: 2,
    },
    instruction: 'Raise R, and watch the real pole on the left come in from the circle.',
    start: { machines: constant(1, 3, 5), controller: { kind: 'lqr', R: 2 } },
    tab: 'poles',
    open: ['controller.R'],
    goals: [{ metric: 'settlingTime', atMost: 3 }],
    solution: { 'controller.R': 10 },
    cases: { inside: { 'controller.R': 3 } },
    hint: 'Bring that pole close to the centre, before the one on the right drifts too far out.',
    explanation:
      'The model forgets that work taken from the others lands on the last machine, and moves the mean. So ' +
      'every correction has more effect than K expects. At R = 2 that puts a real pole past −1. At R = 3 it is ' +
      'back inside, and rings for {9 inside.settlingTime} steps. At R = 10 the loop settles in ' +
      '{3 solution.settlingTime}.\n\n' +
      '“Optimal” means best for the model. A larger R leaves room for the model to be wrong.',
  },
  {
    id: 'exact-model',
    title: 'Mend the model',
    text:
      'Raising R hid the model’s mistake. It did not correct it. Here R is locked at 1, as in Fig. 6f, and the ' +
      'loop is well past the edge.\n\n' +
      'The lab can design K on a model that counts the last machine too.',
    prediction: {
      question: 'With the exact model, how small can R be before this loop turns unstable?',
      options: ['It stays stable for every R', 'About half of what it is now', 'No smaller than before'],
      answer: 0,
    },
    instruction: 'Under “Remedies for the paper’s LQR”, switch on the exact model. Watch the two sets of poles.',
    start: { machines: constant(1, 3, 5), controller: { kind: 'lqr', R: 1 } },
    tab: 'poles',
    open: ['controller.exactModel'],
    goals: [{ metric: 'settlingTime', atMost: 8 }],
    solution: { 'controller.exactModel': true },
    cases: { cheap: { 'controller.exactModel': true, 'controller.R': 0.01 } },
    hint: 'The remedies are in the Controller section, beneath the weights.',
    explanation:
      'The two sets of poles now coincide, so the theorem speaks about the real loop. It settles in ' +
      '{6 solution.settlingTime} steps, and even at R = 0.01 in {5 cheap.settlingTime}.\n\n' +
      'The paper’s model at its best R was faster, because its mistake happened to add gain. What the exact ' +
      'model gives you is a loop that does what the design says.',
  },
  {
    id: 'controllability',
    title: 'What no gain can do',
    text:
      'This is the paper’s first design, Fig. 3. It sets every share from its own error, then rescales the ' +
      'shares to sum to 1. The work jumps from one machine to the other for ever.\n\n' +
      'Errors are measured from their mean, so they always sum to zero. Two errors are really one number.',
    prediction: {
      question: 'Which R cures it?',
      options: ['A very large one', 'A very small one', 'None'],
      answer: 2,
    },
    instruction: 'Try any weights you like. Then find a Method that settles.',
    start: { machines: constant(2, 3), controller: { kind: 'lqr-normalized', R: 3 } },
    tab: 'poles',
    open: ['controller'],
    goals: [{ metric: 'settlingTime', atMost: 5 }],
    solution: { 'controller.kind': 'lqr' },
    cases: { cautious: { 'controller.R': 10_000 } },
    hint: 'One pole sits at 1 however you drag R. The paper’s LQR sets one share fewer.',
    explanation:
      'No input can change the sum of the errors, so the model has a direction that cannot be steered: it is ' +
      'not *controllable*, and one pole is stuck at 1. The requests sum to zero too, so one is negative and ' +
      'that machine gets nothing. The work moved is {23.5 start.workMoved} at R = 3, and ' +
      '{23.5 cautious.workMoved} at R = 10,000.\n\n' +
      'Leave one machine out, to take the remainder, and the same weights settle in {2 solution.settlingTime} ' +
      'steps. Tuning cannot mend a fault of structure.',
  },
];
