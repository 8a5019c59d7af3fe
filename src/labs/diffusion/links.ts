import { range } from 'd3-array';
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
const NODES_PER_PAUSE = 256;

/** Every so many links of a list of ends. */
function thinned(ends: number[]): number[] {
  const stride = Math.ceil(ends.length / 2 / MAX_DRAWN_LINKS);
  return range(0, ends.length, 2 * stride).flatMap((at) => [ends[at], ends[at + 1]]);
}

/** The links of the scenario's graph, by kind. */
export function* listLinks(scenario: DiffusionScenario): Job<Links> {
  const { functions } = createNodes(scenario);
  const { neighbours, clusters, outsideLinks } = yield* buildGraph(scenario, functions);
  const clusterSize = new Int32Array(functions.length);
  for (const { members } of clusters) for (const node of members) clusterSize[node] = members.length;
  const outsideCount = new Int32Array(functions.length);
  for (const node of outsideLinks.flat()) outsideCount[node]++;

  const ends: Links['ends'] = { short: [], long: [], outside: outsideLinks.flat(), random: [] };
  for (const [node, around] of neighbours.entries()) {
    // A node's short links come first, then its long links, then its outside links.
    for (let index = 0; index < around.length - outsideCount[node]; index++) {
      const kind = clusters.length === 0 ? 'random' : index < clusterSize[node] - 1 ? 'short' : 'long';
      if (node < around[index]) ends[kind].push(node, around[index]);
    }
    if (node % NODES_PER_PAUSE === 0) yield { done: node / neighbours.length };
  }
  const byKind = <T>(convert: (list: number[]) => T) =>
    Object.fromEntries(Object.entries(ends).map(([kind, list]) => [kind, convert(list)])) as Record<LinkKind, T>;
  return { ends: byKind(thinned), count: byKind(({ length }) => length / 2), island: componentLabels(neighbours) };
}
