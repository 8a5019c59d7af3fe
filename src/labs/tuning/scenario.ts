import * as z from 'zod/mini';
import { MAX_STEPS, machineSchema } from '../../core/load-schema.ts';
import { flag, number, scenarioFields, whole } from '../../core/schema.ts';
import { stateWeightSchema, weightSchema } from '../../core/weight-schema.ts';
import { isFullMatrix, sizeFault } from '../../core/weights.ts';
import { MAX_DELAY, MAX_DETAILED_MACHINES, MAX_MACHINE_STEPS, MAX_MACHINES, MAX_POLE, MIN_MACHINES } from './limits.ts';

export * from './limits.ts';

const paperWeights = {
  Q: z._default(stateWeightSchema, () => ({ error: 1, integral: 1 })),
  R: z._default(weightSchema, 10),
};

const pole = (fallback: number) => number(-MAX_POLE, MAX_POLE, fallback);

const polesSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('real'), first: pole(0.2), second: pole(0.4) }),
  // The pair re ± im i.
  z.strictObject({ kind: z.literal('complex'), re: pole(0.3), im: number(0, MAX_POLE, 0.3) }),
]);

export const controllerSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('lqr'),
    ...paperWeights,
    exactModel: flag(),
    smoothStart: flag(),
    antiWindup: flag(),
    projection: flag(),
    frozenGain: flag(),
    /** A move is made only if some share would change by this much. Section 5.2.1 uses 0.05. */
    deadBand: number(0, 1, 0),
    /** The number of decisions at the start that are not enforced. */
    settling: whole(0, MAX_STEPS, 0),
  }),
  z.strictObject({ kind: z.literal('lqr-normalized'), ...paperWeights }),
  z.strictObject({
    kind: z.literal('lqr-incremental'),
    Q: z._default(weightSchema, 1),
    R: z._default(weightSchema, 1),
  }),
  z.strictObject({ kind: z.literal('pole-placement'), poles: z.prefault(polesSchema, { kind: 'real' }) }),
  z.strictObject({ kind: z.literal('pi'), kp: number(-1e6, 1e6, 0.1), ki: number(-1e6, 1e6, 0.15) }),
  z.strictObject({ kind: z.literal('proportional') }),
  z.strictObject({ kind: z.literal('flux'), threshold: number(0, 1, 0.05) }),
  z.strictObject({ kind: z.literal('none') }),
]);

const plantSchema = z.strictObject({
  /** The standard deviation of d^m (Eq. 5), as a share of the mean completion time. */
  noise: number(0, 1, 0),
  /** The age, in steps, of the loads and completion times that the controller sees. */
  delay: whole(0, MAX_DELAY, 0),
  /** The standard deviation of d^c (Eq. 6), as a share of an even allocation, 1/P. */
  disturbance: number(0, 1, 0),
  /** The machines' first shares in proportion, so [2, 1, 1] gives the first one half. Null is an even split. */
  initialAllocation: z._default(z.nullable(z.array(z.number().check(z.gte(0), z.lte(1e9)))), null),
  /** The time a machine loses for each unit of work it gains or gives up: Eq. 1's c. */
  movePrice: number(0, 10_000, 1),
});

const fieldsSchema = z.strictObject({
  ...scenarioFields('tuning'),
  steps: whole(1, MAX_STEPS, 30),
  machines: z.prefault(
    z.array(machineSchema).check(z.minLength(MIN_MACHINES), z.maxLength(MAX_MACHINES)),
    [1, 3, 5].map((level) => ({ load: { kind: 'constant' as const, level } })),
  ),
  controller: z.prefault(controllerSchema, { kind: 'lqr' }),
  plant: z.prefault(plantSchema, {}),
});

export type TuningScenario = z.output<typeof fieldsSchema>;
export type TuningInput = z.input<typeof fieldsSchema>;
export type Plant = TuningScenario['plant'];
export type ControllerSettings = TuningScenario['controller'];
export type ControllerKind = ControllerSettings['kind'];
export type SettingsOf<Kind extends ControllerKind> = Extract<ControllerSettings, { kind: Kind }>;
export type LqrSettings = SettingsOf<'lqr' | 'lqr-normalized' | 'lqr-incremental'>;

export const isLqr = (controller: ControllerSettings): controller is LqrSettings => 'R' in controller;

/** The number of rows in Q and in R. R has one for each machine whose share the controller sets. */
export function weightSizes(kind: LqrSettings['kind'], machines: number): { Q: number; R: number } {
  const N = kind === 'lqr' ? machines - 1 : machines;
  return { Q: kind === 'lqr-incremental' ? N : 2 * N, R: N };
}

/** Faults that lie between fields, each as a path and a message. */
function* mismatches({ steps, machines, controller, plant }: TuningScenario): Generator<[string[], string]> {
  const P = machines.length;
  if (P * steps > MAX_MACHINE_STEPS) {
    const most = Math.floor(MAX_MACHINE_STEPS / P).toLocaleString('en');
    const cap = MAX_MACHINE_STEPS.toLocaleString('en');
    yield [['steps'], `can be at most ${most} with ${P} machines, since machines x steps is limited to ${cap}`];
  }
  if (isLqr(controller)) {
    const sizes = weightSizes(controller.kind, P);
    for (const name of ['Q', 'R'] as const) {
      const path = ['controller', name];
      if (P > MAX_DETAILED_MACHINES && isFullMatrix(controller[name]))
        yield [path, `can be a full matrix for at most ${MAX_DETAILED_MACHINES} machines; give a number or a diagonal`];
      const fault = sizeFault(controller[name], sizes[name]);
      if (fault) yield [path, `${fault}, for ${controller.kind} on ${P} machines`];
    }
  }
  const shares = plant.initialAllocation;
  const path = ['plant', 'initialAllocation'];
  if (shares && shares.length !== P) yield [path, `needs ${P} shares, one for each machine, not ${shares.length}`];
  if (shares?.every((share) => share === 0)) yield [path, 'must give some machine a share above 0'];
}

export const tuningSchema = fieldsSchema.check((context) => {
  if (context.issues.length > 0) return;
  for (const [path, message] of mismatches(context.value)) {
    context.issues.push({ code: 'custom', path, message, input: context.value });
  }
});
