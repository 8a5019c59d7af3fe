import { range } from 'd3-array';
import { resizedTo } from '../../../core/machine-edits.ts';
import { valueAt, withValue } from '../../../core/paths.ts';
import { parse } from '../../../core/schema.ts';
import { withLevel } from '../../../core/weight-edits.ts';
import { COST_NAMES } from '../cost-names.ts';
import { withMachines } from '../edit.ts';
import { MAX_MACHINES, type QueryScenario, querySchema } from '../scenario.ts';
import type { Series } from './study.ts';

const MAX_SWEEP_VALUES = 12;

/** A number in a scenario that a sweep can vary. */
export interface Parameter {
  id: string;
  label: string;
  /** Values to start from. */
  suggested: number[];
  set(value: number): unknown;
}

const CONTROLLER_NAMES = {
  'Q.error': 'Q on error',
  'Q.integral': 'Q on accumulated error',
  settling: 'Settling steps',
  gate: 'Gate',
  deadBand: 'Dead band',
};

function around(value: number): number[] {
  if (value === 0) return [0, 2, 5, 10, 20];
  const values = [0.25, 0.5, 1, 2, 4].map((factor) => Number((value * factor).toPrecision(3)));
  return value >= 10 ? values.map(Math.round) : values;
}

function count(value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Error(`${value} is not a whole number from ${least} to ${most}`);
}

/** Every number that the scenario has. `loadNames` gives the words for the fields of each kind of load. */
export function parametersOf(scenario: QueryScenario, loadNames: Record<string, Record<string, string>>): Parameter[] {
  const { machines, controller } = scenario;
  const at = (path: string, label: string): Parameter[] => {
    const value = valueAt(scenario, path);
    if (typeof value !== 'number') return [];
    const suggested = path.endsWith('.stop') ? [2, 5, 10, 20, 40] : around(value);
    return [{ id: path, label, suggested, set: (next) => withValue(scenario, path, next) }];
  };
  const beneath = (parent: string, names: Record<string, string>, prefix = '') =>
    Object.entries(names).flatMap(([name, label]) => at(`${parent}.${name}`, prefix + label));

  const weights = controller.kind === 'lqr' ? Object.entries({ R: controller.R, Q: controller.Q }) : [];
  return [
    ...weights.flatMap(([name, weight]): Parameter[] => {
      if (typeof weight !== 'number' && !Array.isArray(weight)) return [];
      const id = `controller.${name}`;
      const suggested = [0.03, 0.1, 0.3, 1, 3, 10, 30, 100];
      return [{ id, label: name, suggested, set: (level) => withValue(scenario, id, withLevel(weight, level)) }];
    }),
    ...beneath('controller', CONTROLLER_NAMES),
    ...at('networkSlowdown', 'Network slowdown'),
    {
      id: 'machines',
      label: 'Machines',
      suggested: [2, 3, 6, 12, 24],
      set: (value) => withMachines(scenario, resizedTo(count(value, 2, MAX_MACHINES))),
    },
    {
      id: 'perturbed',
      label: 'Machines with M1’s load',
      suggested: range(1, Math.min(6, machines.length) + 1),
      set: (value) => ({
        ...scenario,
        machines: machines.map((_, index) => (index < count(value, 0, machines.length) ? machines[0] : {})),
      }),
    },
    ...at('hopEvery', 'Time between hops (s)'),
    ...machines.flatMap(({ load }, index) =>
      beneath(`machines.${index}.load`, loadNames[load.kind], `M${index + 1}: `),
    ),
    ...beneath('costs', COST_NAMES),
  ];
}

/** Throws an error that says why, if a value is not allowed. */
export function sweepSeries(parameter: Parameter, values: number[]): Series {
  if (values.length === 0 || values.length > MAX_SWEEP_VALUES)
    throw new Error(`give from 1 to ${MAX_SWEEP_VALUES} values`);
  const points = values.map((value) => ({ label: String(value), scenario: parse(querySchema, parameter.set(value)) }));
  return { title: 'Response time', axis: parameter.label, points };
}
