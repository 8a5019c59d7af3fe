import * as z from 'zod/mini';
import { type loadSchema, machineSchema } from '../../core/load-schema.ts';
import { choice, number, parse, scenarioFields, whole } from '../../core/schema.ts';
import { stateWeightSchema, weightSchema } from '../../core/weight-schema.ts';
import { sizeFault } from '../../core/weights.ts';

export const MAX_MACHINES = 64;
export const MAX_QUERY_STEPS = 20_000;

const seconds = (fallback: number) => number(1e-9, 1, fallback);

/** The paper's Table I. Its seek time and disk cache play no part in this model. */
const costsSchema = z.strictObject({
  probe: seconds(1e-7),
  insert: seconds(1e-5),
  buffer: seconds(1e-6),
  map: seconds(1e-6),
  message: seconds(1e-5),
  pageBytes: whole(64, 1e7, 2048),
  pageTransfer: seconds(1e-4),
  packetBytes: whole(64, 1e7, 1024),
  latency: seconds(7e-6),
  megabitsPerSecond: number(0.1, 1e6, 1000),
  cacheTuples: whole(0, 1e7, 50_000),
});

/** The paper's two 5% rules. */
const restraint = { gate: number(0, 100, 0.05), deadBand: number(0, 1, 0.05) };

/** What the LQR's proposal is compared with, to see whether it leaves the dead band. */
const DEAD_BAND_READINGS = ['successive', 'enforced', 'enforced-hold-off', 'successive-always'] as const;

const controllerSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  z.strictObject({ kind: z.literal('flux'), ...restraint }),
  z.strictObject({ kind: z.literal('replication'), ...restraint }),
  z.strictObject({ kind: z.literal('dht') }),
  z.strictObject({
    kind: z.literal('lqr'),
    Q: z.prefault(stateWeightSchema, { error: 1, integral: 1 }),
    R: z._default(weightSchema, 0.3),
    settling: whole(0, MAX_QUERY_STEPS, 15),
    ...restraint,
    deadBandReading: choice(DEAD_BAND_READINGS),
  }),
  z.strictObject({ kind: z.literal('payback') }),
  z.strictObject({ kind: z.literal('best-fixed') }),
  z.strictObject({ kind: z.literal('clairvoyant') }),
]);

const fields = z.strictObject({
  ...scenarioFields('query'),
  query: choice(['Q1', 'Q2', 'Q3', 'Q4']),
  machines: z.prefault(z.array(machineSchema).check(z.minLength(2), z.maxLength(MAX_MACHINES)), [
    { load: { kind: 'poisson' } },
    {},
    {},
  ]),
  /** Seconds after which every load passes to the next machine; 0 for never. */
  hopEvery: number(0, 2000, 0),
  networkSlowdown: number(0.01, 1000, 1),
  costs: z.prefault(costsSchema, {}),
  maxSteps: whole(1, MAX_QUERY_STEPS, 9000),
  controller: z.prefault(controllerSchema, { kind: 'lqr' }),
});

export const querySchema = fields.check((context) => {
  const { controller, machines } = context.value;
  if (controller.kind !== 'lqr') return;
  const inputs = machines.length - 1;
  for (const [name, size] of [
    ['Q', 2 * inputs],
    ['R', inputs],
  ] as const) {
    const weight = controller[name];
    const message = Array.isArray(weight) && sizeFault(weight, size);
    if (message) context.issues.push({ code: 'custom', message, path: ['controller', name], input: weight });
  }
});

export type QueryScenario = z.output<typeof querySchema>;
export type QueryInput = Omit<z.input<typeof querySchema>, 'lab'>;
export type Costs = QueryScenario['costs'];
export type Controller = QueryScenario['controller'];
export type ControllerKind = Controller['kind'];
export type ControllerOf<Kind extends ControllerKind> = Extract<Controller, { kind: Kind }>;

/** The two references that are searched for with the whole load known. */
export const hasForesight = (kind: string): boolean => kind === 'best-fixed' || kind === 'clairvoyant';

/** A scenario from the fields that differ from the defaults. */
export function queryScenario(input: QueryInput): QueryScenario {
  return parse(querySchema, { lab: 'query', ...input });
}

/** `count` machines, of which the first `perturbed` carry `load`. */
export function machinesWith(count: number, perturbed: number, load: z.input<typeof loadSchema>) {
  return Array.from({ length: count }, (_, index) => (index < perturbed ? { load } : {}));
}

/** The scenario under another policy, with that policy's defaults. */
export function withController(scenario: QueryScenario, kind: ControllerKind): QueryScenario {
  return kind === scenario.controller.kind ? scenario : { ...scenario, controller: parse(controllerSchema, { kind }) };
}
