import { sum } from 'd3-array';
import type { Job } from '../../core/job.ts';
import { TOLERANCE } from './network.ts';
import { ALL_LANES, NO_TASK } from './queues.ts';
import type { DiffusionScenario } from './scenario.ts';
import { prepare, type Simulation } from './simulation.ts';

/** Why a neighbour was sent nothing, or nothing more. */
export type Reason =
  /** It is not below l_avg or, for the baselines, not below the sender. */
  | { kind: 'loaded' }
  /** The sender is at or below l_avg. */
  | { kind: 'level' }
  /** The sender has no waiting task. */
  | { kind: 'empty' }
  /** Nearest neighbour chose another, or the nodes do not balance. */
  | { kind: 'passed' }
  /** It can run none of the waiting tasks, of which the lightest needs this function. */
  | { kind: 'function'; needs: number }
  /** The lightest task that it can run weighs more than the room left. */
  | { kind: 'room'; weight: number; left: number };

export interface NeighbourView {
  node: number;
  /** Effective load, from its last B message. */
  heard: number;
  /** Effective load in truth. */
  actual: number;
  /** It announces one part in this many of its capacity: more than 1 only for a master. */
  parts: number;
  /** The weight it was offered; null if it was not asked. */
  room: number | null;
  /** The weights of the tasks it was sent. */
  sent: number[];
  reason: Reason;
}

/** One node's turn in one round, as that node sees it. */
export interface NodeView {
  node: number;
  round: number;
  /** Effective load before and after the turn. */
  before: number;
  after: number;
  /** l_avg, for NeighborhoodLB. */
  average: number | null;
  /** Those it asked, in that order, and then the rest from lightest to heaviest. */
  neighbours: NeighbourView[];
}

export interface Inspection {
  scenario: DiffusionScenario;
  node: number;
  round: number;
}

/** Lets `act` take the node's turn, and records what came of it. */
function watchTurn({ network, balancer }: Simulation, node: number, act: () => void): NodeView {
  const { load, nodes, queues, tasks, moves } = network;
  const effective = (of: number) => load[of] / nodes.capacity[of];
  const before = effective(node);
  const average = balancer.average?.(node) ?? null;
  const divides = average !== null && network.scenario.controller.masterDivides !== 'neither';
  const partsOf = (other: number) => (divides ? network.graph.longLinks[other] + 1 : 1);

  function reasonFor(other: number, left: number | null): Reason {
    const lightest = queues.lightest(node, ALL_LANES);
    const runnable = queues.lightest(node, network.accepts(other));
    if (balancer.heardLoad(other) >= (average ?? before)) return { kind: 'loaded' };
    if (average !== null && effective(node) <= average + TOLERANCE) return { kind: 'level' };
    if (lightest === NO_TASK) return { kind: 'empty' };
    if (runnable === NO_TASK) return { kind: 'function', needs: tasks.needs[lightest] };
    return left === null ? { kind: 'passed' } : { kind: 'room', weight: tasks.weight[runnable], left };
  }

  const unasked = new Map(
    network.graph.neighbours[node].map((other) => [
      other,
      { node: other, heard: balancer.heardLoad(other), actual: effective(other), parts: partsOf(other) },
    ]),
  );
  const asked: NeighbourView[] = [];
  let movesSeen = moves.task.length;
  network.onOffer = (other, room) => {
    const sent = moves.task.slice(movesSeen).map((task) => tasks.weight[task]);
    movesSeen = moves.task.length;
    const loads = unasked.get(other) as Pick<NeighbourView, 'node' | 'heard' | 'actual' | 'parts'>;
    unasked.delete(other);
    asked.push({ ...loads, room, sent, reason: reasonFor(other, room - sum(sent)) });
  };
  // A node skips a turn that cannot move anything, but here we want its reasons.
  network.stirred[node] = 1;
  act();
  network.onOffer = undefined;

  const rest = [...unasked.values()]
    .sort((a, b) => a.heard - b.heard)
    .map((loads) => ({ ...loads, room: null, sent: [], reason: reasonFor(loads.node, null) }));
  return { node, round: network.round, before, after: effective(node), average, neighbours: [...asked, ...rest] };
}

/** Runs again up to one node's turn. A node that began the round idle has no turn, and is seen after the others'. */
export function* inspect({ scenario, node, round }: Inspection): Job<NodeView> {
  const simulation = yield* prepare(scenario);
  const { network, balancer } = simulation;
  while (network.round < round && !simulation.over) {
    for (const _ of simulation.step()) yield { done: network.round / round };
  }
  let view: NodeView | undefined;
  const lastTurns = simulation.balance((taker) => {
    if (taker === node) view = watchTurn(simulation, node, () => balancer.turn(node));
    else balancer.turn(taker);
  });
  for (const _ of lastTurns) yield { done: 1 };
  return view ?? watchTurn(simulation, node, () => {});
}
