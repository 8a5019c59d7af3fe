import { cumsum, sum } from 'd3-array';
import { type Network, TOLERANCE } from './network.ts';
import type { Algorithm } from './scenario.ts';

export interface Balancer {
  /** One node's turn: it looks at its neighbours' last B messages and offers them work. */
  turn(node: number): void;
  /** The effective load that a node's neighbours believe it has. */
  heardLoad(node: number): number;
  /** l_avg, for the algorithm that has one. */
  average?(node: number): number;
}

/** Tables 3 and 4 of the source. */
function neighborhoodLb(network: Network): Balancer {
  const { load, announced, stirred, graph } = network;
  const { capacity } = network.nodes;
  const { assistantOrder, masterDivides } = network.scenario.controller;
  // A master shares itself among its own cluster and the L others that it is linked to.
  const share = Float64Array.from(graph.longLinks, (L) => 1 / (L + 1));
  const loadShare = share.map((part) => (masterDivides === 'both' ? part : 1));
  const heardCapacity = share.map((part, node) => capacity[node] * (masterDivides === 'neither' ? 1 : part));
  const direction = assistantOrder === 'lightest' ? 1 : -1;

  const heardLoad = (node: number) => (announced[node] * loadShare[node]) / heardCapacity[node];

  /** `heardLoad` of the neighbours of the node whose turn it is. */
  const heard = new Float64Array(load.length);
  const roomAt = (node: number, level: number) => (level - heard[node]) * heardCapacity[node];

  /** Eq. 2. */
  function average(node: number): number {
    let totalLoad = load[node];
    let totalCapacity = capacity[node];
    for (const other of graph.neighbours[node]) {
      totalLoad += announced[other] * loadShare[other];
      totalCapacity += heardCapacity[other];
    }
    return totalLoad / totalCapacity;
  }

  /** Procedure LB. */
  function turn(node: number): void {
    // Without news only its own load has changed, and a lower load lowers l_avg and every room: still nothing fits.
    if (!stirred[node]) return;
    stirred[node] = 0;
    const level = average(node);
    const keep = level * capacity[node] + TOLERANCE;
    if (load[node] <= keep) return;
    const assistants: number[] = [];
    for (const other of graph.neighbours[node]) {
      heard[other] = heardLoad(other);
      if (heard[other] < level && network.isWorthOffering(roomAt(other, level))) assistants.push(other);
    }
    assistants.sort((a, b) => direction * (heard[a] - heard[b]));
    for (const other of assistants) {
      network.offer(node, other, roomAt(other, level), keep);
      if (load[node] <= keep) return;
    }
  }

  return { turn, heardLoad, average };
}

function plainHeardLoad({ announced, nodes }: Network): Balancer['heardLoad'] {
  return (node) => announced[node] / nodes.capacity[node];
}

/** The weight that would level a pair: (l_i - l_j) c_i c_j / (c_i + c_j). */
function gap({ load, announced, nodes: { capacity } }: Network, i: number, j: number): number {
  return (load[i] * capacity[j] - announced[j] * capacity[i]) / (capacity[i] + capacity[j]);
}

/** First-order diffusion. Each link saves up its flow as credit until that pays for a whole task. */
function originalNeighbourhood(network: Network): Balancer {
  const { neighbours } = network.graph;
  // Flat arrays: on a large graph, chasing a pointer for each neighbour costs more than the arithmetic.
  const degree = Int32Array.from(neighbours, ({ length }) => length);
  const linksUpTo = cumsum(degree);
  const credit = new Float64Array(sum(degree));

  function turn(node: number): void {
    const around = neighbours[node];
    const first = (linksUpTo[node] - around.length) | 0;
    for (let link = first; link < first + around.length; link++) {
      const other = around[link - first];
      const levelling = gap(network, node, other);
      if (levelling <= 0) {
        credit[link] = 0;
        continue;
      }
      const flow = (2 * levelling) / (1 + Math.max(around.length, degree[other]));
      credit[link] = Math.min(levelling, credit[link] + flow);
      if (network.isWorthOffering(credit[link])) credit[link] -= network.offer(node, other, credit[link]);
    }
  }

  return { turn, heardLoad: plainHeardLoad(network) };
}

/** Levels with the one lightest neighbour; unless blind, the lightest that can run a waiting task. */
function nearestNeighbour(network: Network): Balancer {
  const heardLoad = plainHeardLoad(network);

  function turn(node: number): void {
    const waiting = network.queues.lanesAt(node);
    let lightest = node;
    let lowest = network.load[node] / network.nodes.capacity[node];
    for (const other of network.graph.neighbours[node]) {
      if (heardLoad(other) < lowest && (network.blind || waiting & network.accepts(other))) {
        lightest = other;
        lowest = heardLoad(other);
      }
    }
    if (lightest !== node) network.offer(node, lightest, gap(network, node, lightest));
  }

  return { turn, heardLoad };
}

export const BALANCERS: Record<Algorithm, (network: Network) => Balancer> = {
  'neighborhood-lb': neighborhoodLb,
  original: originalNeighbourhood,
  nearest: nearestNeighbour,
  none: (network) => ({ turn() {}, heardLoad: plainHeardLoad(network) }),
};
