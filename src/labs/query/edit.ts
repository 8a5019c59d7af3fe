import { keepMachines } from '../../core/machine-edits.ts';
import { keepInputs } from '../../core/weight-edits.ts';
import type { QueryScenario } from './scenario.ts';

/** The scenario on another list of machines. Each machine that stays keeps its weights. */
export function withMachines(scenario: QueryScenario, kept: number[]): QueryScenario {
  const { controller } = scenario;
  const machines = keepMachines(scenario.machines, kept);
  if (controller.kind !== 'lqr') return { ...scenario, machines };
  // The last machine takes the remainder, so it has no weights.
  const inputs = scenario.machines.length - 1;
  const keptInputs = kept.slice(0, -1);
  const Q = keepInputs(controller.Q, inputs, keptInputs, 2);
  return { ...scenario, machines, controller: { ...controller, Q, R: keepInputs(controller.R, inputs, keptInputs) } };
}
