import type { Job } from '../../core/job.ts';
import { buildGraph } from './graph.ts';
import { componentLabels } from './graph-shape.ts';
import type { DiffusionScenario } from './scenario.ts';
import { createNodes } from './world.ts';

export type LinkKind = 'short' | 'long' | 'outside' | 'random';

export interface Links {
  /** The two ends of each link, one after the other. */
  ends: Record<LinkKind, number[]>;
  /** How many there are, which may be more than `ends` lists. */
  count: Record<LinkKind, number>;
  /** For each node, the lowest node of its component. */
  island: Int32Array;
}

/** More lines than this are a solid colour, and slow to draw. */
const MAX_DRAWN_LINKS = 2500;

function thinned(pairs: [number, number][]): number[] {
  const stride = Math.ceil(pairs.length / MAX_DRAWN_LINKS);
  return pairs.filter((_, index) => index % stride === 0).flat();
}

/** The links of the scenario's graph, by kind. */
export function* listLinks(scenario: DiffusionScenario): Job<Links> {
  const { functions } = createNodes(scenario);
  const { neighbours, clusters, outsideLinks } = yield* buildGraph(scenario, functions);
  const clusterSize = new Int32Array(functions.length);
  for (const { members } of clusters) for (const node of members) clusterSize[node] = members.length;
  const outsideCount = new Int32Array(functions.length);
  for (const node of outsideLinks.flat()) outsideCount[node]++;

  const pairs: Record<LinkKind, [number, number][]> = { short: [], long: [], outside: outsideLinks, random: [] };
  for (const [node, around] of neighbours.entries()) {
    // A node's short links come first, then its long links, then its outside links.
    for (const [index, other] of around.slice(0, around.length - outsideCount[node]).entries()) {
      const kind = clusters.length === 0 ? 'random' : index < clusterSize[node] - 1 ? 'short' : 'long';
      if (node < other) pairs[kind].push([node, other]);
    }
  }
  const byKind = <T>(convert: (list: [number, number][]) => T) =>
    Object.fromEntries(Object.entries(pairs).map(([kind, list]) => [kind, convert(list)])) as Record<LinkKind, T>;
  return { ends: byKind(thinned), count: byKind(({ length }) => length), island: componentLabels(neighbours) };
}
