import type { Algorithm, DiffusionScenario, GraphKind } from './scenario.ts';

export const ALGORITHM_NAMES: Record<Algorithm, string> = {
  'neighborhood-lb': 'NeighborhoodLB',
  original: 'Original neighbourhood',
  nearest: 'Nearest neighbour',
  none: 'No balancing',
};

export const GRAPH_NAMES: Record<GraphKind, string> = { overlay: 'Overlay', random: 'Random graph' };

function withAlgorithm(scenario: DiffusionScenario, kind: Algorithm, graph: GraphKind): DiffusionScenario {
  return { ...scenario, graph, controller: { ...scenario.controller, kind } };
}

function onOverlay(scenario: DiffusionScenario, assistantOrder: 'heaviest' | 'lightest', outsideLinks: number) {
  const controller = { ...scenario.controller, assistantOrder };
  const overlay = { ...scenario.overlay, outsideLinks };
  return withAlgorithm({ ...scenario, controller, overlay }, 'neighborhood-lb', 'overlay');
}

export interface Method {
  name: string;
  /** The same nodes, tasks and handicaps under this method. */
  apply(scenario: DiffusionScenario): DiffusionScenario;
}

/** The pairings of algorithm and graph that races and sweeps compare. */
export const METHODS = {
  source: { name: 'Source', apply: (scenario) => onOverlay(scenario, 'heaviest', 0) },
  ours: {
    name: 'Ours',
    apply: (scenario) => onOverlay(scenario, 'lightest', Math.max(1, scenario.overlay.outsideLinks)),
  },
  original: { name: 'Original', apply: (scenario) => withAlgorithm(scenario, 'original', 'random') },
  nearest: { name: 'Nearest', apply: (scenario) => withAlgorithm(scenario, 'nearest', 'random') },
  none: { name: 'No balancing', apply: (scenario) => withAlgorithm(scenario, 'none', 'overlay') },
} satisfies Record<string, Method>;

/** The run shown beside this one. A rival NeighborhoodLB is the source's, so that our changes have it to beat. */
export function rivalOf(scenario: DiffusionScenario): DiffusionScenario {
  return withAlgorithm(METHODS.source.apply(scenario), scenario.rival.kind, scenario.rival.graph);
}
