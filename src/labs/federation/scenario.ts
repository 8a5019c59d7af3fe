import * as z from 'zod/mini';
import { choice, flag, number, scenarioFields, whole } from '../../core/schema.ts';
import { findFault, LIMITS } from './limits.ts';

export const POLICIES = ['qos', 'gradual', 'static', 'cheapest', 'rotate'] as const;
export const PROBE_USES = ['calibrate', 'availability', 'off'] as const;

/** Every time is in seconds. */
const MAX_TIME = 1e7;
const span = (fallback: number) => number(1e-4, MAX_TIME, fallback);
const delay = (fallback: number) => number(0, MAX_TIME, fallback);
const load = (fallback: number) => number(0.1, 1000, fallback);
const rate = (fallback: number) => number(0, 1e5, fallback);

const name = z.string().check(z.minLength(1), z.maxLength(24));
const list = <T extends z.ZodMiniType>(item: T, most: number, least = 1) =>
  z.array(item).check(z.minLength(least), z.maxLength(most));

const server = z.strictObject({
  name,
  slots: whole(1, 1000, 4),
  /** The true time for a fragment of size 1 at load 1. */
  work: span(5),
  network: delay(0),
  /** What the optimizer believes that fragment costs; null means work + network. */
  estimate: z._default(z.nullable(z.number().check(z.gte(1e-4), z.lte(MAX_TIME))), null),
  load: load(1),
  failures: number(0, 1, 0),
  /** The ways in which this server can run a fragment, as multiples of its cost. */
  accessPaths: z.prefault(list(z.number().check(z.gte(0.01), z.lte(100)), LIMITS.accessPaths), [1]),
});

const table = z.strictObject({ name, replicas: list(name, LIMITS.servers) });

const query = z.strictObject({
  name,
  fragments: list(z.strictObject({ table: name, size: number(0.001, 1000, 1) }), LIMITS.fragments),
  merge: delay(0),
  /** Server sets with a merge cost of their own, and a name for the cheapest plan on each. */
  joins: z.prefault(
    list(z.strictObject({ servers: list(name, LIMITS.fragments), merge: delay(0), name: z.optional(name) }), 32, 0),
    [],
  ),
});

const serviceClass = z.strictObject({
  name,
  query: name,
  /** End to end: `otherTiers`, the time in the web and application tiers, counts against it. */
  goal: span(10),
  otherTiers: delay(0),
  /** Its part of the arrivals, relative to the other classes. */
  weight: number(0.001, 1000, 1),
});

const at = delay(0);
const event = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('load'), at, server: name, value: load(4) }),
  z.strictObject({ kind: z.literal('network'), at, server: name, value: delay(0) }),
  z.strictObject({ kind: z.literal('failures'), at, server: name, value: number(0, 1, 0.2) }),
  z.strictObject({ kind: z.literal('disable'), at, server: name }),
  z.strictObject({ kind: z.literal('enable'), at, server: name }),
  z.strictObject({ kind: z.literal('integrator-load'), at, value: load(4) }),
  z.strictObject({ kind: z.literal('goal'), at, class: name, value: span(10) }),
  z.strictObject({ kind: z.literal('rate'), at, value: rate(1) }),
  z.strictObject({ kind: z.literal('execute-advice'), at }),
]);

const controller = z.strictObject({
  kind: choice(POLICIES),
  /** The share of traffic that `gradual` moves in a cycle. The other policies move all of it. */
  gain: number(0.01, 1, 0.1),
  cycle: span(100),
  smoothing: number(0.01, 1, 0.5),
  band: number(0, 10, 0.2),
  threshold: number(0, 1e9, 0),
  excludeAbove: number(1, 1e6, 10),
  errorPenalty: number(0, 1000, 20),
  probes: choice(PROBE_USES),
  probesPerCycle: whole(1, 10, 2),
});

const fields = z.strictObject({
  ...scenarioFields('federation'),
  duration: span(20_000),
  /** The share of the run that the metrics leave out. */
  warmUp: number(0, 0.9, 0.25),
  rate: rate(0.75),
  /** The coefficient of variation of a fragment's work. */
  noise: number(0, 3, 0.1),
  timeout: span(20),
  servers: z.prefault(list(server, LIMITS.servers), [
    { name: 'R1' },
    { name: 'R2' },
    { name: 'S1', slots: 8, work: 12, accessPaths: [1, 1.25] },
    { name: 'S2', slots: 8, work: 12, accessPaths: [1, 1.25] },
  ]),
  integrator: z.prefault(z.strictObject({ slots: whole(1, 1000, 64), load: load(1) }), {}),
  tables: z.prefault(list(table, LIMITS.tables), [
    { name: 'orders', replicas: ['S1', 'R1'] },
    { name: 'parts', replicas: ['S2', 'R2'] },
  ]),
  queries: z.prefault(list(query, LIMITS.queries), [
    {
      name: 'Q1',
      fragments: [{ table: 'orders' }, { table: 'parts' }],
      merge: 1,
      joins: [
        { servers: ['R1', 'R2'], merge: 1, name: 'p9' },
        { servers: ['S1', 'R2'], merge: 1, name: 'p3' },
        { servers: ['R1', 'S2'], merge: 2, name: 'p6' },
        { servers: ['S1', 'S2'], merge: 6, name: 'p4' },
      ],
    },
  ]),
  classes: z.prefault(
    list(serviceClass, LIMITS.classes),
    [7, 8, 10, 15, 20, 30, 40].map((goal, index) => ({ name: `C${index + 1}`, query: 'Q1', goal })),
  ),
  events: z.prefault(list(event, LIMITS.events, 0), []),
  controller: z.prefault(controller, {}),
  advisor: z.prefault(z.strictObject({ patience: whole(1, 100, 3), copyTime: delay(200), automatic: flag() }), {}),
});

export const federationSchema = fields.check((context) => {
  // The cross-checks assume that each field is sound by itself.
  const fault = context.issues.length === 0 && findFault(context.value);
  if (fault) context.issues.push({ code: 'custom', input: context.value, ...fault });
});

export type FederationScenario = z.output<typeof fields>;
export type FederationInput = z.input<typeof fields>;
export type Server = z.output<typeof server>;
export type Query = z.output<typeof query>;
export type FederationEvent = z.output<typeof event>;
export type Controller = z.output<typeof controller>;
export type Policy = Controller['kind'];

/** The baselines route without regard to goals, so they have nothing to tell the advisor. */
export const knowsGoals = ({ kind }: Controller): boolean => kind === 'qos' || kind === 'gradual';
