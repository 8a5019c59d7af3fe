import { greatest, range } from 'd3-array';
import { FieldError } from '../../core/field-error.ts';
import type { Pausable } from '../../core/job.ts';
import { integer, type Random } from '../../core/random.ts';
import { grouped } from '../../core/text/words.ts';
import { type Cluster, formClusters } from './clusters.ts';
import { areSimilar, similarity } from './function-sets.ts';
import { type DiffusionScenario, MAX_LINKS, randomLinkCount } from './scenario.ts';
import { stream } from './streams.ts';

/** Each node's neighbours. Every link appears at both of its ends. */
export type Neighbours = number[][];

export interface Graph {
  neighbours: Neighbours;
  /** Empty for a random graph. */
  clusters: Cluster[];
  /** L: each node's number of long links, which only masters have. */
  longLinks: Int32Array;
  /** Our extra links, as pairs of nodes. */
  outsideLinks: [number, number][];
}

/** How many nodes a node looks at when it chooses an outside link. */
const OUTSIDE_SAMPLE = 8;
const LINKS_PER_PAUSE = 10_000;

function emptyGraph(nodes: number): Graph {
  return { neighbours: range(nodes).map(() => []), clusters: [], longLinks: new Int32Array(nodes), outsideLinks: [] };
}

function link({ neighbours }: Graph, a: number, b: number): void {
  neighbours[a].push(b);
  neighbours[b].push(a);
}

function* addLongLinks(graph: Graph, functions: Int32Array): Pausable<void> {
  const masters = graph.clusters.map(({ master }) => master);
  let count = 0;
  for (const [index, master] of masters.entries()) {
    for (let before = 0; before < index; before++) {
      if (!areSimilar(functions[master], functions[masters[before]])) continue;
      link(graph, master, masters[before]);
      graph.longLinks[master]++;
      graph.longLinks[masters[before]]++;
      count++;
    }
    if (count > MAX_LINKS) {
      const limit = grouped(MAX_LINKS);
      throw new FieldError('overlay.clusterSize', `gives more than ${limit} long links; raise it or use fewer nodes`);
    }
    if (index % 32 === 0) yield { done: 0 };
  }
}

/** Each node samples a few others and links to the most similar that is not a neighbour yet. */
function addOutsideLinks(graph: Graph, functions: Int32Array, random: Random): void {
  for (const [node, known] of graph.neighbours.entries()) {
    const sample = range(OUTSIDE_SAMPLE).map(() => integer(random, 0, functions.length - 1));
    const strangers = sample.filter((other) => other !== node && !known.includes(other));
    const best = greatest(strangers, (other) => similarity(functions[node], functions[other]));
    if (best === undefined) continue;
    link(graph, node, best);
    graph.outsideLinks.push([node, best]);
  }
}

/** The functional small world (3.2): cliques of similar nodes, joined through their masters. */
function* buildOverlay({ overlay, seed }: DiffusionScenario, functions: Int32Array): Pausable<Graph> {
  const graph = emptyGraph(functions.length);
  graph.clusters = yield* formClusters(functions, overlay.clusterSize, stream(seed, 'masters'));
  for (const { members } of graph.clusters) {
    for (const [index, member] of members.entries()) {
      for (const other of members.slice(0, index)) link(graph, member, other);
    }
  }
  if (overlay.longLinks) yield* addLongLinks(graph, functions);
  const random = stream(seed, 'outside');
  for (let pass = 0; pass < overlay.outsideLinks; pass++) {
    addOutsideLinks(graph, functions, random);
    yield { done: 0 };
  }
  return graph;
}

/** A random tree, so that the graph is connected, and then random links up to the wanted number. */
function* buildRandomGraph({ randomGraph, seed }: DiffusionScenario, nodes: number): Pausable<Graph> {
  const graph = emptyGraph(nodes);
  const random = stream(seed, 'graph');
  const wanted = randomLinkCount(nodes, randomGraph);
  // One bit for each pair: a Set of a million stalls as it grows.
  const linked = new Uint8Array(Math.ceil((nodes * nodes) / 8));
  for (let count = 0; count < wanted;) {
    const growingTree = count < nodes - 1;
    const a = growingTree ? count + 1 : integer(random, 0, nodes - 1);
    const b = integer(random, 0, growingTree ? a - 1 : nodes - 1);
    const pair = Math.min(a, b) * nodes + Math.max(a, b);
    const bit = 1 << (pair & 7);
    if (a === b || linked[pair >> 3] & bit) continue;
    linked[pair >> 3] |= bit;
    link(graph, a, b);
    if (++count % LINKS_PER_PAUSE === 0) yield { done: 0 };
  }
  return graph;
}

export function buildGraph(scenario: DiffusionScenario, functions: Int32Array): Pausable<Graph> {
  return scenario.graph === 'overlay'
    ? buildOverlay(scenario, functions)
    : buildRandomGraph(scenario, functions.length);
}
