import { defineTasks } from '../../course/lesson.ts';
import { federationPresets, twoReplicas } from './presets.ts';
import { federationSpec } from './spec.ts';

const { fig2, gradual, loadedServer, jitter } = federationPresets;
const seeds = [1, 2, 3];

export const federationTasks = defineTasks(federationSpec, [
  {
    id: 'best-match',
    topic: 'Routing',
    title: 'The cheapest plan is not the best',
    text:
      'A query can run on fast servers or on slow ones, and each way of running it is a *plan*. Seven classes of ' +
      'user send the same query, each with its own *goal* for the mean response time.\n\n' +
      'Here every class takes whichever plan looks cheapest. Press Play and watch the queues.',
    prediction: {
      question: 'Which change will meet more of the goals?',
      options: ['Send more queries to the fast servers', 'Send some queries to slow servers on purpose'],
      answer: 1,
    },
    instruction: 'Choose a method that meets every goal.',
    start: { ...fig2.scenario, controller: { kind: 'cheapest' } },
    open: ['controller.kind'],
    seeds,
    goals: [{ metric: 'goalsMet', atLeast: 7, over: 'every' }],
    hint: 'A class with a lax goal gains nothing from a fast plan.',
    explanation:
      'When all take the cheapest plan it stops being cheap, and the tightest class waits ' +
      '{20 start.classes.0.meanResponse} s. *Best match* gives each class the slowest plan that still meets its goal. ' +
      'That empties the fast queues, and the tightest class gets {6.5 solution.classes.0.meanResponse} s.',
    solution: { 'controller.kind': 'qos' },
  },
  {
    id: 'loop-gain',
    topic: 'Routing',
    title: 'Stop the swing',
    text:
      'Routing is a feedback loop: routes make queues, queues make costs, and costs choose the routes. The costs ' +
      'are old by the time they are used. The *gain* is the share of the traffic that moves to the newly chosen ' +
      'plans in each cycle, and here all of it moves at once.',
    prediction: {
      question: 'Responses take minutes. Why?',
      options: ['The controller overreacts', 'The servers are too few', 'The controller reacts too little'],
      answer: 0,
    },
    instruction: 'Change the gain until the mean response is at most 20 s on every seed.',
    start: { ...gradual.scenario, controller: { kind: 'gradual', gain: 1 } },
    open: ['controller.gain'],
    tab: 'history',
    seeds,
    goals: [{ metric: 'meanResponse', atMost: 20, over: 'every' }],
    hint: 'While one pair of servers has a long queue, what is the other pair doing?',
    explanation:
      'At full gain the crowd leaves a busy server all together and swamps the other, so the mean is ' +
      '{161 start.meanResponse} s although the busiest server is only {87% start.peakDemand} used. A gain of 0.1 ' +
      'gives {14 solution.meanResponse} s on the same servers. Too small an R does the same in the tuning lab.',
    solution: { 'controller.gain': 0.1 },
  },
  {
    id: 'probes',
    topic: 'Measuring',
    title: 'You learn only where you look',
    text:
      'A server’s *calibration factor* is its measured cost over its estimated cost. Server A is the faster one, ' +
      'but it is loaded for the middle third of the run, so its factor rises and the traffic leaves. A *probe* is ' +
      'a small query that the controller sends by itself.',
    prediction: {
      question: 'If only users’ queries are measured, when does the traffic return to A?',
      options: ['As soon as the load ends', 'A few cycles later', 'Never'],
      answer: 2,
    },
    instruction: 'Set the probes so that the mean response is at most 8 s.',
    start: { ...loadedServer.scenario, controller: { kind: 'cheapest', probes: 'availability' } },
    open: ['controller.probes'],
    tab: 'history',
    seeds,
    goals: [{ metric: 'meanResponse', atMost: 8 }],
    hint: 'Look at A’s calibration factor after its load has ended.',
    explanation:
      'A server that gets no queries gives no measurements, so its bad factor stands for ever and the mean is ' +
      '{8.8 start.meanResponse} s. Probes that calibrate find the recovery, and the mean falls to ' +
      '{7.1 solution.meanResponse} s.',
    solution: { 'controller.probes': 'calibrate' },
  },
  {
    id: 'reliability',
    topic: 'Measuring',
    title: 'Fast but unreliable',
    text:
      'Server A is faster than B, but it fails one call in five. Failed calls give no timing, so A still looks ' +
      'cheap. The *reliability factor* multiplies a server’s cost by one plus a penalty times its error rate.',
    prediction: {
      question: 'What will a higher penalty do to the mean response?',
      options: ['Lower it', 'Raise it'],
      answer: 1,
    },
    instruction: 'Raise the error penalty until at most 1% of queries fail.',
    start: twoReplicas(8, {
      rate: 0.2,
      events: [{ kind: 'failures', server: 'A', value: 0.2 }],
      controller: { kind: 'cheapest', errorPenalty: 1 },
    }),
    open: ['controller.errorPenalty'],
    tab: 'plans',
    seeds,
    goals: [{ metric: 'failedShare', atMost: 0.01 }],
    hint: 'A must look dearer than B even after a lucky run of good calls.',
    explanation:
      'A penalty of 1 is about what retrying would cost, and {19% start.failedShare} of queries still fail. At 20, ' +
      '{0.1% solution.failedShare} do. The price is speed: the mean rises from {5.1 start.meanResponse} s to ' +
      '{8.3 solution.meanResponse} s.',
    solution: { 'controller.errorPenalty': 20 },
  },
  {
    id: 'patience',
    topic: 'Placing data',
    title: 'Jitter or trouble?',
    text:
      'When no plan meets a goal, the *advisor* proposes a new replica. Copying data is costly, so it first waits ' +
      'for several bad cycles in a row: its *patience*. Here SVL has a brief spike of load every minute, and then, ' +
      'at 420 s, a load that lasts.',
    prediction: {
      question: 'What does more patience cost?',
      options: ['Real trouble is reported later', 'More needless replicas', 'Nothing'],
      answer: 0,
    },
    instruction: 'Set the patience so that the spikes draw no advice, and the lasting load is reported by 440 s.',
    start: {
      ...jitter.scenario,
      events: [...jitter.scenario.events.filter(({ at }) => at < 420), { kind: 'load', at: 420, server: 'SVL' }],
      advisor: { ...jitter.scenario.advisor, patience: 1 },
    },
    open: ['advisor.patience'],
    seeds,
    goals: [{ metric: 'firstAdvice', atLeast: 420, atMost: 440, over: 'every' }],
    hint: 'A spike spoils one cycle.',
    explanation:
      'With a patience of 1 the first advice answers a spike, on average at {55 start.firstAdvice} s. With 2 it answers the ' +
      'lasting load, at {435 solution.firstAdvice} s; with 5, not until {450 slow.firstAdvice} s. Any filter that ' +
      'hides noise also delays the news.',
    solution: { 'advisor.patience': 2 },
    cases: { slow: { 'advisor.patience': 5 } },
  },
]);
