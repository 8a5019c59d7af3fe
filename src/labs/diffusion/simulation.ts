import { least, max, shuffler } from 'd3-array';
import { FieldError } from '../../core/field-error.ts';
import { BALANCERS, type Balancer } from './balancers.ts';
import type { Setup } from './clusters.ts';
import { has } from './function-sets.ts';
import { buildGraph } from './graph.ts';
import { Network } from './network.ts';
import type { DiffusionScenario } from './scenario.ts';
import { Service } from './service.ts';
import { stream } from './streams.ts';
import { createNodes, createTasks, NOWHERE } from './world.ts';

/** Where an order went, and why. */
export interface Receipt {
  task: number;
  /** The cafeteria it was sent to, or NOWHERE. */
  node: number;
  /** Every cafeteria that serves the meal, with its load just before the order. */
  choices: { node: number; load: number }[];
}

/** With service off nothing ever finishes, so a run lasts this long. */
export const ROUNDS_WITHOUT_SERVICE = 60;
const MAX_MOVES = 2_000_000;
const MAX_WORK = 1e9;
/** What a turn costs besides its links, counted in looks at a link. */
const WORK_PER_TURN = 20;
const WORK_PER_PAUSE = 200_000;

/** A run, one round at a time: tasks arrive, each node with work takes a turn at balancing, and then all serve. */
export class Simulation {
  readonly balancer: Balancer;
  readonly service: Service;
  readonly receipts: Receipt[] = [];
  /** The number of tasks that have been given a node. */
  arrived: number;
  private readonly shuffle: (nodes: number[]) => number[];
  private readonly lastOrderRound: number;
  private work = 0;
  private workAtPause = 0;

  constructor(readonly network: Network) {
    const { scenario, tasks, nodes } = network;
    this.balancer = BALANCERS[scenario.controller.kind](network);
    this.service = new Service(network);
    this.arrived = scenario.tasks;
    this.shuffle = shuffler(stream(scenario.seed, 'turns'));
    this.lastOrderRound = max(scenario.campus?.orders ?? [], ({ round }) => round) ?? 0;
    for (let task = 0; task < scenario.tasks; task++) network.receive(tasks.home[task], task);
    for (const node of nodes.capacity.keys()) network.noteNews(node);
  }

  get over(): boolean {
    const { round, busy, scenario } = this.network;
    if (round <= this.lastOrderRound) return false;
    return scenario.service ? busy.size === 0 : round >= ROUNDS_WITHOUT_SERVICE;
  }

  /** The first half of a round. `takeTurn` lets a caller watch each node's turn. */
  balance(takeTurn: (node: number) => void): void {
    const { network } = this;
    const { busy, scenario } = network;
    network.forwardStrays();
    this.placeOrders();
    network.broadcast();
    for (const node of this.shuffle([...busy])) {
      takeTurn(node);
      if (!scenario.simultaneous) network.broadcast();
      this.work += WORK_PER_TURN + network.graph.neighbours[node].length;
    }
  }

  step(): void {
    const { network } = this;
    const { busy, scenario } = network;
    this.balance(this.balancer.turn);
    for (const node of busy) {
      if (scenario.service) this.service.serve(node);
      if (network.load[node] === 0) busy.delete(node);
    }
    network.land();
    network.round++;
    if (network.moves.task.length > MAX_MOVES || this.work > MAX_WORK) {
      throw new FieldError(
        scenario.messageDelay > 0 ? 'messageDelay' : 'tasks',
        `keeps the nodes busy for too long to simulate (stopped in round ${network.round}); lower it, or use fewer links`,
      );
    }
  }

  /** True once in every few milliseconds of stepping. */
  shouldPause(): boolean {
    if (this.work - this.workAtPause < WORK_PER_PAUSE) return false;
    this.workAtPause = this.work;
    return true;
  }

  /** Section 5.1: an order goes to the least loaded cafeteria that serves its meal. */
  private placeOrders(): void {
    const { network } = this;
    const { scenario, nodes, tasks } = network;
    if (network.round > this.lastOrderRound) return;
    for (const [index, { round }] of (scenario.campus?.orders ?? []).entries()) {
      if (round !== network.round) continue;
      const task = scenario.tasks + index;
      const choices = Array.from(network.load, (load, node) => ({ node, load })).filter(({ node }) =>
        has(nodes.functions[node], tasks.needs[task]),
      );
      const node = least(choices, ({ node, load }) => load / nodes.capacity[node])?.node ?? NOWHERE;
      this.receipts[index] = { task, node, choices };
      tasks.home[task] = node;
      if (node === NOWHERE) continue;
      network.receive(node, task);
      this.arrived++;
    }
  }
}

export function* prepare(scenario: DiffusionScenario): Setup<Simulation> {
  const nodes = createNodes(scenario);
  const graph = yield* buildGraph(scenario, nodes.functions);
  const tasks = createTasks(scenario, nodes);
  yield { done: 0 };
  return new Simulation(new Network(scenario, nodes, tasks, graph));
}
