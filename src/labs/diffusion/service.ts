import { type Network, TOLERANCE } from './network.ts';
import { NO_TASK } from './queues.ts';
import { ROUNDS_PER_WEIGHT } from './scenario.ts';
import { NOWHERE } from './world.ts';

/** Every node works through its queue in order of arrival. A task leaves the queue, and so cannot move, once begun. */
export class Service {
  /** When each task finished, in rounds; -1 until it has. */
  readonly finishedAt: Float64Array;
  /** Where each task ran; NOWHERE until it has finished. */
  readonly ranOn: Int32Array;
  finished = 0;
  private readonly current: Int32Array;
  /** What is left of the current task, in rounds at capacity 1: a whole number unless messages cost time. */
  private readonly effort: Float64Array;
  private readonly network: Network;

  constructor(network: Network) {
    this.network = network;
    this.finishedAt = new Float64Array(network.tasks.weight.length).fill(-1);
    this.ranOn = new Int32Array(network.tasks.weight.length).fill(NOWHERE);
    this.current = new Int32Array(network.load.length).fill(NO_TASK);
    this.effort = new Float64Array(network.load.length);
  }

  /** One node's work for the current round. */
  serve(node: number): void {
    const { network, current, effort } = this;
    const capacity = network.nodes.capacity[node];
    const end = network.round + 1;
    let budget = capacity * Math.min(1, end - network.readingUntil[node]);
    while (budget > TOLERANCE) {
      if (current[node] === NO_TASK && !this.begin(node)) return;
      const spent = Math.min(budget, effort[node]);
      budget -= spent;
      effort[node] -= spent;
      if (effort[node] <= TOLERANCE) this.finish(node, end - budget / capacity);
    }
  }

  private begin(node: number): boolean {
    const { queues, tasks } = this.network;
    const task = queues.oldest(node);
    if (task === NO_TASK) return false;
    queues.take(task);
    this.current[node] = task;
    this.effort[node] = tasks.weight[task] * ROUNDS_PER_WEIGHT;
    return true;
  }

  private finish(node: number, time: number): void {
    const { network } = this;
    const task = this.current[node];
    this.current[node] = NO_TASK;
    this.finishedAt[task] = time;
    this.ranOn[task] = node;
    this.finished++;
    network.load[node] -= network.tasks.weight[task];
    if (network.scenario.announceFinished) network.noteNews(node);
  }
}
