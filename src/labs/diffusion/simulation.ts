import { least, max, shuffler } from 'd3-array';
import { FieldError } from '../../core/field-error.ts';
import type { Pausable } from '../../core/job.ts';
import { BALANCERS, type Balancer } from './balancers.ts';
import { has } from './function-sets.ts';
import { buildGraph } from './graph.ts';
import { LOOKS_PER_PAUSE, Network } from './network.ts';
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
const ROUNDS_WITHOUT_SERVICE = 60;
const MAX_MOVES = 2_000_000;
const MAX_WORK = 1e9;
/** What a turn costs besides its links, counted in looks at a link. */
const WORK_PER_TURN = 20;

/** Work that yields every few milliseconds, since one round of a large graph can take a second. */
type Pauses = Generator<void, void, void>;

/** A run, one round at a time: tasks arrive, each node with work takes a turn at balancing, and then all serve. */
export class Simulation {
  readonly network: Network;
  readonly balancer: Balancer;
  readonly service: Service;
  readonly receipts: Receipt[] = [];
  /** The number of tasks that have been given a node. */
  arrived: number;
  private readonly shuffle: (nodes: number[]) => number[];
  private readonly lastOrderRound: number;
  private work = 0;
  private nextPause = LOOKS_PER_PAUSE;

  constructor(network: Network) {
    const { scenario, tasks, nodes } = network;
    this.network = network;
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
  *balance(takeTurn: (node: number) => void): Pauses {
    const { network } = this;
    yield* network.forwardStrays();
    this.placeOrders();
    network.broadcast();
    const waiting = this.shuffle([...network.busy]).reverse();
    do {
      this.takeTurns(waiting, takeTurn);
      if (this.effort < this.nextPause) continue;
      this.nextPause = this.effort + LOOKS_PER_PAUSE;
      yield;
    } while (waiting.length > 0);
  }

  *step(): Pauses {
    yield* this.balance(this.balancer.turn);
    this.endRound();
  }

  /** All that takes time, counted in looks at a link. */
  private get effort(): number {
    const { broadcastMessages, moves, round } = this.network;
    return this.work + broadcastMessages + WORK_PER_TURN * (moves.task.length + round);
  }

  /** Takes turns from the end of `waiting` until a pause is due. */
  private takeTurns(waiting: number[], takeTurn: (node: number) => void): void {
    const { network } = this;
    while (waiting.length > 0 && this.effort < this.nextPause) {
      const node = waiting.pop() as number;
      takeTurn(node);
      if (!network.scenario.simultaneous) network.broadcast();
      this.work += WORK_PER_TURN + network.graph.neighbours[node].length;
    }
  }

  private endRound(): void {
    const { network } = this;
    const { busy, scenario } = network;
    for (const node of busy) {
      if (scenario.service) this.service.serve(node);
      if (network.load[node] === 0) busy.delete(node);
    }
    network.land();
    network.round++;
    if (network.moves.task.length > MAX_MOVES || this.work + this.workOwed() > MAX_WORK) {
      throw new FieldError(
        scenario.messageDelay > 0 ? 'messageDelay' : 'tasks',
        `keeps the nodes busy for too long to simulate (stopped in round ${network.round}); lower it, or use fewer links`,
      );
    }
  }

  /**
   * The turns that busy nodes must take while they read the B messages that they already have, so that a hopeless run
   * is refused early. The baselines only level, so such a node stays busy. NeighborhoodLB may give all its work away.
   */
  private workOwed(): number {
    const { busy, readingUntil, round, graph, scenario } = this.network;
    if (!scenario.service || scenario.messageDelay === 0 || scenario.controller.kind === 'neighborhood-lb') return 0;
    let work = 0;
    for (const node of busy) {
      work += Math.max(0, readingUntil[node] - round) * (WORK_PER_TURN + graph.neighbours[node].length);
    }
    return work;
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

export function* prepare(scenario: DiffusionScenario): Pausable<Simulation> {
  const nodes = createNodes(scenario);
  const graph = yield* buildGraph(scenario, nodes.functions);
  const tasks = createTasks(scenario, nodes);
  yield { done: 0 };
  return new Simulation(new Network(scenario, nodes, tasks, graph));
}
