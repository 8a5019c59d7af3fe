import { range } from 'd3-array';
import { parse } from '../../core/schema.ts';
import type { Preset } from '../lab.ts';
import { type FederationInput, type FederationScenario, federationSchema } from './scenario.ts';
import { TOUR, threeSites, tourEvents } from './tour.ts';

type Changes = Omit<FederationInput, 'lab'>;

/** The defaults are the source's Figure 2. */
export const figure2 = (changes: Changes = {}): FederationScenario =>
  parse(federationSchema, { lab: 'federation', ...changes });

/** One table on two servers. The optimizer thinks that B is a tenth slower than A; `workOfB` is the truth. */
export const twoReplicas = (workOfB: number, changes: Changes): FederationScenario =>
  figure2({
    noise: 0.3,
    servers: [{ name: 'A' }, { name: 'B', estimate: 5.5, work: workOfB }],
    tables: [{ name: 'orders', replicas: ['A', 'B'] }],
    queries: [{ name: 'Q1', fragments: [{ table: 'orders' }] }],
    classes: [{ name: 'users', query: 'Q1', goal: 12 }],
    ...changes,
  });

const FIGURE_2 =
  'The source gives the goals and two plan costs, 6 and 18. Other costs, the queues and the arrival rate are ours.';
const TWO_REPLICAS = 'The source makes the claim without figures, so every number is ours.';
const THREE_SITES = 'The source gives 5598 ms for IRL, 520 ms for a loaded SVL, and the goals. The rest is fitted.';

const { servers, queries } = figure2();

export const federationPresets = {
  fig2: {
    title: 'Fig. 2: seven goals',
    notice: 'Each class takes the slowest plan that meets its goal, which keeps R1 and R2 free for the tight ones.',
    assumed: FIGURE_2,
    scenario: figure2(),
  },
  demonstration: {
    title: 'The six-step demonstration',
    notice: 'The steps set only goals, loads and outages. Every route and piece of advice comes from the rules.',
    assumed: THREE_SITES,
    tab: 'flows',
    scenario: figure2({ ...threeSites, events: tourEvents(TOUR.length - 1) }),
  },
  swing: {
    title: 'The crowd swings',
    notice: 'There is capacity to spare, but all classes move at once on old costs: the loop gain is too high.',
    assumed: FIGURE_2,
    tab: 'history',
    scenario: figure2({ rate: 1.15 }),
  },
  gradual: {
    title: 'Ours: move gradually',
    notice: 'The same traffic and rules, moving a tenth of the way each cycle. Raise the gain to bring the swing back.',
    assumed: FIGURE_2,
    tab: 'history',
    scenario: figure2({ rate: 1.15, controller: { kind: 'gradual' } }),
  },
  thirdReplica: {
    title: 'Fig. 2 with p7 on R3',
    notice: 'The source moves the goal-10 class to p7. That plan survives elimination only on a server of its own.',
    assumed: `${FIGURE_2} So is R3, which holds both tables and is slow to join with any other server.`,
    tab: 'plans',
    scenario: figure2({
      rate: 1,
      servers: [...servers, { name: 'R3', slots: 8, work: 8 }],
      tables: [
        { name: 'orders', replicas: ['S1', 'R1', 'R3'] },
        { name: 'parts', replicas: ['S2', 'R2', 'R3'] },
      ],
      queries: [{ ...queries[0], merge: 40, joins: [...queries[0].joins, { servers: ['R3'], merge: 1, name: 'p7' }] }],
    }),
  },
  loadedServer: {
    title: 'Calibration avoids a loaded server',
    notice: 'Traffic leaves A when it is loaded. Only the probes can tell that it has recovered: try without them.',
    assumed: TWO_REPLICAS,
    tab: 'history',
    scenario: twoReplicas(9, {
      duration: 9000,
      rate: 0.1,
      controller: { kind: 'cheapest' },
      events: [
        { kind: 'load', at: 3000, server: 'A', value: 4 },
        { kind: 'load', at: 6000, server: 'A', value: 1 },
      ],
    }),
  },
  unreliable: {
    title: 'An outage, then errors',
    notice:
      'A goes down, comes back, then fails one call in five. Few queries are lost; static routing loses hundreds.',
    assumed: TWO_REPLICAS,
    scenario: twoReplicas(8, {
      duration: 10_000,
      rate: 0.2,
      controller: { kind: 'cheapest' },
      events: [
        { kind: 'disable', at: 3000, server: 'A' },
        { kind: 'enable', at: 4000, server: 'A' },
        { kind: 'failures', at: 6000, server: 'A', value: 0.2 },
      ],
    }),
  },
  hotSpot: {
    title: 'Rotation removes a hot spot',
    notice: 'Two plans within 20% take turns. Switch to Cheapest, which only moves the crowd from one to the other.',
    assumed: TWO_REPLICAS,
    tab: 'history',
    scenario: twoReplicas(5.5, { rate: 0.7, controller: { kind: 'rotate' } }),
  },
  jitter: {
    title: 'The advisor ignores jitter',
    notice: 'A 4 s spike each minute misses the goal briefly and draws no advice. Set the patience to 1 cycle.',
    assumed: THREE_SITES,
    tab: 'flows',
    scenario: figure2({
      ...threeSites,
      duration: 600,
      tables: [{ name: 'file', replicas: ['IRL', 'SVL'] }],
      classes: [{ name: 'users', query: 'select', goal: 0.5 }],
      events: range(30, 600, 60).flatMap((at) => [
        { kind: 'load', at, server: 'SVL', value: 6 },
        { kind: 'load', at: at + 4, server: 'SVL', value: 1 },
      ]),
    }),
  },
  overload: {
    title: 'Overload',
    notice: 'More work arrives than all four servers can do. No routing helps, and the queues grow without end.',
    assumed: FIGURE_2,
    scenario: figure2({ rate: 1.6, controller: { kind: 'gradual' } }),
  },
} satisfies Record<string, Preset<FederationScenario>>;
