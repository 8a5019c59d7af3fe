import { integer, type Random } from '../../core/random.ts';
import { has } from './function-sets.ts';
import type { Graph } from './graph.ts';
import { NO_TASK, Queues, UNCHECKED_LANE } from './queues.ts';
import type { DiffusionScenario } from './scenario.ts';
import { stream } from './streams.ts';
import type { Nodes, Tasks } from './world.ts';

/** Keeps rounding from refusing a task that fits exactly. */
export const TOLERANCE = 1e-9;
/** A few milliseconds of work, counted in looks at a link. */
export const LOOKS_PER_PAUSE = 200_000;

/** One entry for each G message, in the order sent. */
export interface MoveLog {
  round: number[];
  task: number[];
  from: number[];
  to: number[];
}

/** Where every task is, what every node has told its neighbours, and the two messages that change those. */
export class Network {
  readonly scenario: DiffusionScenario;
  readonly nodes: Nodes;
  readonly tasks: Tasks;
  readonly graph: Graph;
  round = 0;
  /** ld: the weight of each node's unfinished tasks. */
  readonly load: Int32Array;
  /** The load in each node's last B message. */
  readonly announced: Int32Array;
  /** The time until which each node is reading B messages instead of working. */
  readonly readingUntil: Float64Array;
  /** 1 once a node has sent or heard a B message. A balancer may clear it. */
  readonly stirred: Uint8Array;
  readonly queues: Queues;
  /** The nodes that have, or this round had, some load. */
  readonly busy = new Set<number>();
  readonly moves: MoveLog = { round: [], task: [], from: [], to: [] };
  broadcastMessages = 0;
  misplaced = 0;
  /** Told of each offer once it has been acted on. */
  onOffer?: (to: number, room: number) => void;

  readonly blind: boolean;
  /** Tasks that have been sent to a node without their function once, and are checked from then on. */
  private readonly checked: Uint8Array;
  private readonly strays: { task: number; node: number }[] = [];
  private readonly inFlight: { task: number; node: number }[] = [];
  private readonly withNews = new Set<number>();
  private readonly random: Random;

  constructor(scenario: DiffusionScenario, nodes: Nodes, tasks: Tasks, graph: Graph) {
    this.scenario = scenario;
    this.nodes = nodes;
    this.tasks = tasks;
    this.graph = graph;
    const count = nodes.capacity.length;
    const { kind, blind } = scenario.controller;
    this.load = new Int32Array(count);
    this.announced = new Int32Array(count);
    this.readingUntil = new Float64Array(count);
    this.stirred = new Uint8Array(count);
    this.queues = new Queues(count, tasks.weight.length);
    this.blind = blind && kind !== 'neighborhood-lb';
    this.checked = new Uint8Array(tasks.weight.length);
    this.random = stream(scenario.seed, 'strays');
  }

  /** The lanes from which a node may be sent tasks. */
  accepts(node: number): number {
    return this.nodes.functions[node] | (1 << UNCHECKED_LANE);
  }

  receive(node: number, task: number): void {
    const { weight, needs } = this.tasks;
    this.load[node] += weight[task];
    this.busy.add(node);
    this.withNews.add(node);
    if (has(this.nodes.functions[node], needs[task])) {
      this.queues.add(node, task, weight[task], this.blind && !this.checked[task] ? UNCHECKED_LANE : needs[task]);
    } else {
      this.checked[task] = 1;
      this.misplaced++;
      this.strays.push({ task, node });
    }
  }

  /** Most rooms are too small for any task. Such offers matter only to someone who is watching. */
  isWorthOffering(room: number): boolean {
    return room + TOLERANCE >= 1 || this.onOffer !== undefined;
  }

  /** Sends tasks that fit `room`, lightest first, while the sender's load is above `keep`. Returns the weight sent. */
  offer(from: number, to: number, room: number, keep = 0): number {
    let sent = 0;
    while (room - sent + TOLERANCE >= 1 && this.load[from] > keep + TOLERANCE) {
      const task = this.queues.lightest(from, this.accepts(to));
      if (task === NO_TASK || sent + this.tasks.weight[task] > room + TOLERANCE) break;
      this.queues.take(task);
      this.move(task, from, to);
      sent += this.tasks.weight[task];
    }
    this.onOffer?.(to, room);
    return sent;
  }

  /** Ends the journeys of tasks that were sent at the same time. */
  land(): void {
    for (const { task, node } of this.inFlight.splice(0)) this.receive(node, task);
  }

  /** Passes last round's misplaced tasks to a neighbour that can run them. Yields now and then. */
  *forwardStrays(): Generator<void, void, void> {
    const { functions } = this.nodes;
    let looks = 0;
    for (const { task, node } of this.strays.splice(0)) {
      const needs = this.tasks.needs[task];
      const around = this.graph.neighbours[node];
      // Never empty: the node that sent the task can run it.
      const able = around.filter((other) => has(functions[other], needs));
      this.move(task, node, able[integer(this.random, 0, able.length - 1)]);
      looks += around.length;
      if (looks < LOOKS_PER_PAUSE) continue;
      looks = 0;
      yield;
    }
  }

  noteNews(node: number): void {
    this.withNews.add(node);
  }

  /** Each node with news sends one B message to every neighbour. */
  broadcast(): void {
    if (this.withNews.size === 0) return;
    const { messageDelay, controller } = this.scenario;
    for (const node of controller.kind === 'none' ? [] : this.withNews) {
      const neighbours = this.graph.neighbours[node];
      this.announced[node] = this.load[node];
      this.broadcastMessages += neighbours.length;
      this.stirred[node] = 1;
      for (const other of neighbours) {
        this.stirred[other] = 1;
        this.readingUntil[other] = Math.max(this.readingUntil[other], this.round) + messageDelay;
      }
    }
    this.withNews.clear();
  }

  /** One G message. */
  private move(task: number, from: number, to: number): void {
    this.moves.round.push(this.round);
    this.moves.task.push(task);
    this.moves.from.push(from);
    this.moves.to.push(to);
    this.load[from] -= this.tasks.weight[task];
    this.withNews.add(from);
    if (this.scenario.simultaneous) this.inFlight.push({ task, node: to });
    else this.receive(to, task);
  }
}
