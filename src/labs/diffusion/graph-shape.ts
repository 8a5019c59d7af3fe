import { max, range, rollup, sum } from 'd3-array';
import type { Pausable } from '../../core/job.ts';
import type { Neighbours } from './graph.ts';

export type GraphShape = {
  meanDegree: number;
  clustering: number;
  diameter: number;
  components: number;
  largestComponent: number;
};

/** Clustering and diameter are exact up to this many nodes. Beyond it, they come from a sample. */
const EXACT_NODES = 1000;
const DIAMETER_SAMPLE = 128;
const WORD_BITS = 32;

/** Labels each node with the lowest node that it can reach. */
export function componentLabels(neighbours: Neighbours): Int32Array {
  const labels = new Int32Array(neighbours.length).fill(-1);
  for (const root of neighbours.keys()) {
    if (labels[root] >= 0) continue;
    labels[root] = root;
    const reached = [root];
    for (const node of reached) {
      for (const other of neighbours[node]) {
        if (labels[other] >= 0) continue;
        labels[other] = root;
        reached.push(other);
      }
    }
  }
  return labels;
}

/** The share of a node's pairs of neighbours that are linked; 0 with fewer than two. `marks` is all 0 between calls. */
function localClustering(neighbours: Neighbours, node: number, marks: Uint8Array): number {
  const around = neighbours[node];
  if (around.length < 2) return 0;
  for (const other of around) marks[other] = 1;
  let closed = 0;
  for (const other of around) {
    const beyond = neighbours[other];
    for (let link = 0; link < beyond.length; link++) closed += marks[beyond[link]];
  }
  for (const other of around) marks[other] = 0;
  return closed / (around.length * (around.length - 1));
}

/** The most hops from any of up to 32 sources, and the nodes that far away: one breadth-first search per bit. */
function farthest(neighbours: Neighbours, sources: number[]): { hops: number; ends: number[] } {
  const seen = new Int32Array(neighbours.length);
  for (const [bit, source] of sources.entries()) seen[source] = 1 << bit;
  const frontier = seen.slice();
  const heard = new Int32Array(neighbours.length);
  let ends = sources;
  for (let hops = 0; ; hops++) {
    for (let node = 0; node < neighbours.length; node++) {
      const searches = frontier[node];
      if (searches === 0) continue;
      const around = neighbours[node];
      for (let link = 0; link < around.length; link++) heard[around[link]] |= searches;
    }
    const reached: number[] = [];
    for (let node = 0; node < neighbours.length; node++) {
      frontier[node] = heard[node] & ~seen[node];
      seen[node] |= frontier[node];
      if (frontier[node] !== 0) reached.push(node);
    }
    if (reached.length === 0) return { hops, ends };
    ends = reached;
  }
}

/** `count` evenly spaced nodes, in batches of 32. */
function sampleBatches(nodes: number, count: number): number[][] {
  const sample = range(count).map((index) => Math.floor((index * nodes) / count));
  return range(0, count, WORD_BITS).map((first) => sample.slice(first, first + WORD_BITS));
}

function* diameterOf(neighbours: Neighbours): Pausable<number> {
  const nodes = neighbours.length;
  const exact = nodes <= EXACT_NODES;
  let diameter = 0;
  for (const sources of sampleBatches(nodes, exact ? nodes : DIAMETER_SAMPLE)) {
    const found = farthest(neighbours, sources);
    // The nodes farthest from a sample are the likeliest ends of a longest path.
    const { hops } = exact ? found : farthest(neighbours, found.ends.slice(0, WORD_BITS));
    diameter = Math.max(diameter, hops);
    yield { done: 0 };
  }
  return diameter;
}

function* meanClustering(neighbours: Neighbours): Pausable<number> {
  const count = Math.min(neighbours.length, EXACT_NODES);
  const marks = new Uint8Array(neighbours.length);
  let total = 0;
  for (const batch of sampleBatches(neighbours.length, count)) {
    total += sum(batch, (node) => localClustering(neighbours, node, marks));
    yield { done: 0 };
  }
  return total / count;
}

export function* measureShape(neighbours: Neighbours): Pausable<GraphShape> {
  const nodes = neighbours.length;
  const sizes = rollup(
    componentLabels(neighbours),
    (members) => members.length,
    (label) => label,
  );
  return {
    meanDegree: sum(neighbours, (around) => around.length) / nodes,
    clustering: yield* meanClustering(neighbours),
    diameter: yield* diameterOf(neighbours),
    components: sizes.size,
    largestComponent: (max(sizes.values()) as number) / nodes,
  };
}
