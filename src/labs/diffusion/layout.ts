import { range } from 'd3-array';
import { forceCollide, forceLink, forceSimulation, forceX, forceY } from 'd3-force';
import type { Job, Pausable } from '../../core/job.ts';
import { type Cluster, formClusters } from './clusters.ts';
import { similarity } from './function-sets.ts';
import type { DiffusionScenario } from './scenario.ts';
import { stream } from './streams.ts';
import { createNodes, type Nodes } from './world.ts';

export type Disc = { x: number; y: number; radius: number };

/** A place for every node, by its cluster. Nodes are about 1 apart. Every graph on these nodes uses the same places. */
export interface Layout {
  nodes: Nodes;
  x: Float32Array;
  y: Float32Array;
  clusterOf: Int32Array;
  clusters: (Cluster & Disc)[];
}

const LARGEST_RING = 9;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const SPIRAL_STEP = 0.6;
const MARGIN = 0.55;
const GAP = 0.2;

/** Where the members of a cluster sit: on a ring, which shows a clique well, or in a spiral, which packs better. */
function seat(index: number, size: number): { distance: number; angle: number } {
  if (size > LARGEST_RING)
    return { distance: SPIRAL_STEP * Math.sqrt(index && index + 1), angle: index * GOLDEN_ANGLE };
  return { distance: size === 1 ? 0 : 0.5 / Math.sin(Math.PI / size), angle: (2 * Math.PI * index) / size };
}

/** Ties each cluster to the earlier one with the most similar master, and best of all to a part of its own group. */
function* springs(clusters: Cluster[], functions: Int32Array): Pausable<{ source: number; target: number }[]> {
  const found = [];
  for (const [source, { master, group }] of clusters.entries()) {
    let target = -1;
    let best = 0;
    for (let other = 0; other < source; other++) {
      const { master: otherMaster, group: otherGroup } = clusters[other];
      const score = otherGroup === group ? Infinity : similarity(functions[master], functions[otherMaster]);
      if (score >= best) [target, best] = [other, score];
    }
    if (target >= 0) found.push({ source, target });
    if (source % 64 === 0) yield { done: 0 };
  }
  return found;
}

/** Lays out clusters rather than nodes: several times fewer bodies, and cliques that never overlap. */
export function* layOut(scenario: DiffusionScenario): Job<Layout> {
  const nodes = createNodes(scenario);
  const clusters = yield* formClusters(nodes.functions, scenario.overlay.clusterSize, stream(scenario.seed, 'masters'));
  let area = 0;
  const discs = clusters.map(({ members: { length } }, index): Disc => {
    const radius = seat(length - 1, length).distance + MARGIN;
    const distance = Math.sqrt(area);
    area += 1.3 * (radius + GAP) * (radius + GAP);
    return { radius, x: distance * Math.cos(index * GOLDEN_ANGLE), y: distance * Math.sin(index * GOLDEN_ANGLE) };
  });
  // A tick cannot pause, so those of a large layout are made short.
  const [ticks, collisionPasses] = clusters.length > 1000 ? [60, 1] : [120, 2];
  const ties = yield* springs(clusters, nodes.functions);
  const partners = new Map(
    ties.flatMap(({ source, target }) => [[source, target] as const, [target, source] as const]),
  );
  const pull = forceLink(ties);
  const simulation = forceSimulation(discs)
    .stop()
    .alphaDecay(6 / ticks)
    .force('similar', pull.distance(1).strength(0.15))
    .force('x', forceX().strength(0.04))
    .force('y', forceY().strength(0.05))
    .force('collide', forceCollide<Disc>(({ radius }) => radius + GAP).iterations(collisionPasses));
  for (const tick of range(ticks)) {
    simulation.tick();
    yield { done: tick / ticks };
  }

  const clusterOf = new Int32Array(nodes.capacity.length);
  const x = new Float32Array(nodes.capacity.length);
  const y = new Float32Array(nodes.capacity.length);
  for (const [index, { members, master }] of clusters.entries()) {
    // A master faces a cluster that it is linked to, so that its long links miss its own members.
    const disc = discs[index];
    const faced = discs[partners.get(index) ?? -1] ?? { x: 0, y: 0 };
    const turn = Math.atan2(faced.y - disc.y, faced.x - disc.x);
    for (const [place, node] of [master, ...members.filter((member) => member !== master)].entries()) {
      const { distance, angle } = seat(place, members.length);
      clusterOf[node] = index;
      x[node] = disc.x + distance * Math.cos(angle + turn);
      y[node] = disc.y + distance * Math.sin(angle + turn);
    }
  }
  return { nodes, x, y, clusterOf, clusters: clusters.map((cluster, index) => ({ ...cluster, ...discs[index] })) };
}
