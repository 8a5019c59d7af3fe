import { mean, range } from 'd3-array';
import { keepMachines } from '../../core/machine-edits.ts';
import { parse } from '../../core/schema.ts';
import { diagonalOf, keepInputs } from '../../core/weight-edits.ts';
import type { StateWeight, Weight } from '../../core/weights.ts';
import {
  type ControllerKind,
  controllerSchema,
  isLqr,
  type LqrSettings,
  type TuningScenario,
  weightSizes,
} from './scenario.ts';

/** Keeps the weights of the machines in `kept`, as far as a controller of kind `to` has inputs for them. */
function keepWeights(
  { kind, Q, R }: LqrSettings,
  machines: number,
  kept: number[],
  to = kind,
): { Q: StateWeight; R: Weight } {
  const sizes = weightSizes(kind, machines);
  const inputs = kept.slice(0, weightSizes(to, kept.length).R);
  return { Q: keepInputs(Q, sizes.R, inputs, sizes.Q / sizes.R), R: keepInputs(R, sizes.R, inputs) };
}

/** The scenario on another list of machines. Each machine that stays keeps its weights and its first share. */
export function withMachines(scenario: TuningScenario, kept: number[]): TuningScenario {
  const { machines, controller, plant } = scenario;
  const shares = plant.initialAllocation;
  const keptShares = shares && kept.map((index) => shares[index] ?? mean(shares));
  return {
    ...scenario,
    machines: keepMachines(machines, kept),
    controller: isLqr(controller)
      ? ({ ...controller, ...keepWeights(controller, machines.length, kept) } as LqrSettings)
      : controller,
    plant: { ...plant, initialAllocation: keptShares?.some((share) => share > 0) ? keptShares : null },
  };
}

/** The scenario under another controller. One LQR hands its weights on to the next. */
export function withController(scenario: TuningScenario, kind: ControllerKind): TuningScenario {
  const fresh = parse(controllerSchema, { kind });
  const { controller, machines } = scenario;
  if (!isLqr(controller) || !isLqr(fresh)) return { ...scenario, controller: fresh };
  let { Q, R } = keepWeights(controller, machines.length, range(machines.length), fresh.kind);
  const inputs = weightSizes(fresh.kind, machines.length).R;
  // The incremental LQR has one block of Q. It takes the accumulated errors', which is the one that cannot be zero.
  if (kind === 'lqr-incremental' && controller.kind !== kind && typeof Q !== 'number')
    Q = Array.isArray(Q) ? keepInputs(Q, 2 * inputs, range(inputs, 2 * inputs)) : Q.integral;
  else if (controller.kind === 'lqr-incremental' && controller.kind !== kind && Array.isArray(Q))
    Q = [...diagonalOf(Q, inputs), ...diagonalOf(Q, inputs)];
  return { ...scenario, controller: { ...fresh, Q, R } as LqrSettings };
}
