import { seedsFrom } from '../../core/seeds.ts';
import { METHODS } from './methods.ts';
import { DEFAULT_DEGREE, type DiffusionScenario } from './scenario.ts';

const SOURCE_MAX_NODES = 1000;
const TASKS_PER_NODE = 10;
export const SWEEP_SEEDS = 3;
export const SWEEP_METHODS = [METHODS.source, METHODS.ours, METHODS.original, METHODS.nearest];

/** The two axes of the source's Figs 5-12, over the ranges of its Table 5. */
export const SWEEP_AXES = {
  tasks: {
    values: [1000, 2500, 5000, 7500, 10_000],
    at: (tasks: number, { nodes }: DiffusionScenario) => ({ tasks, nodes: Math.min(nodes, SOURCE_MAX_NODES) }),
  },
  nodes: {
    values: [100, 250, 500, 750, SOURCE_MAX_NODES],
    at: (nodes: number) => ({ nodes, tasks: TASKS_PER_NODE * nodes }),
  },
};

export type SweepAxis = keyof typeof SWEEP_AXES;

/** By seed, then value, then method: the first seed draws whole lines, and the others steady them. */
export function sweepScenarios(scenario: DiffusionScenario, axis: SweepAxis): DiffusionScenario[] {
  const { values, at } = SWEEP_AXES[axis];
  // A campus is too small to sweep, and its few links would starve the baselines on generated nodes.
  const randomGraph = scenario.campus ? { ...scenario.randomGraph, degree: DEFAULT_DEGREE } : scenario.randomGraph;
  return seedsFrom(scenario.seed, SWEEP_SEEDS).flatMap((seed) =>
    values.flatMap((value) => {
      const point = { ...scenario, ...at(value, scenario), randomGraph, campus: null, service: true, seed };
      return SWEEP_METHODS.map(({ apply }) => apply(point));
    }),
  );
}
