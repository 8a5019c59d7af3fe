import { lowestMember } from './function-sets.ts';
import { MAX_MEALS, MAX_WEIGHT } from './scenario.ts';

export const NO_TASK = -1;
/** The lane of tasks whose function the sender does not look at. Every other lane is a function. */
export const UNCHECKED_LANE = MAX_MEALS;
export const ALL_LANES = -1;
const LANES = MAX_MEALS + 1;

/**
 * Every node's waiting tasks. A node has one first-in, first-out list for each weight and lane, so finding its oldest
 * task, or the lightest that a neighbour can run, takes the same time however long its queue is.
 */
export class Queues {
  /** For each node and weight, the set of lanes that hold a task. */
  private readonly lanes: Int32Array;
  /** The newest task of each list. Lists are rings, so the task after it is the oldest. */
  private readonly newest: Int32Array;
  private readonly next: Int32Array;
  private readonly ticket: Int32Array;
  private readonly list: Int32Array;
  private tickets = 0;

  constructor(nodes: number, tasks: number) {
    this.lanes = new Int32Array(nodes * MAX_WEIGHT);
    this.newest = new Int32Array(nodes * MAX_WEIGHT * LANES);
    this.next = new Int32Array(tasks);
    this.ticket = new Int32Array(tasks);
    this.list = new Int32Array(tasks);
  }

  add(node: number, task: number, weight: number, lane: number): void {
    const row = node * MAX_WEIGHT + weight - 1;
    const list = row * LANES + lane;
    if (this.lanes[row] & (1 << lane)) {
      this.next[task] = this.next[this.newest[list]];
      this.next[this.newest[list]] = task;
    } else {
      this.next[task] = task;
      this.lanes[row] |= 1 << lane;
    }
    this.newest[list] = task;
    this.list[task] = list;
    this.ticket[task] = this.tickets++;
  }

  /** Removes a task that `oldest` or `lightest` has just returned. */
  take(task: number): void {
    const list = this.list[task];
    if (this.newest[list] === task) this.lanes[Math.floor(list / LANES)] &= ~(1 << (list % LANES));
    else this.next[this.newest[list]] = this.next[task];
  }

  /** The set of lanes in which a node has tasks. */
  lanesAt(node: number): number {
    let lanes = 0;
    for (let row = node * MAX_WEIGHT; row < (node + 1) * MAX_WEIGHT; row++) lanes |= this.lanes[row];
    return lanes;
  }

  oldest(node: number): number {
    let oldest = NO_TASK;
    for (let row = node * MAX_WEIGHT; row < (node + 1) * MAX_WEIGHT; row++) {
      oldest = this.oldestInRow(row, ALL_LANES, oldest);
    }
    return oldest;
  }

  /** The oldest of a node's lightest tasks within a set of lanes. */
  lightest(node: number, lanes: number): number {
    for (let row = node * MAX_WEIGHT; row < (node + 1) * MAX_WEIGHT; row++) {
      if (this.lanes[row] & lanes) return this.oldestInRow(row, lanes, NO_TASK);
    }
    return NO_TASK;
  }

  private oldestInRow(row: number, lanes: number, oldestSoFar: number): number {
    let oldest = oldestSoFar;
    for (let rest = this.lanes[row] & lanes; rest !== 0; rest &= rest - 1) {
      const task = this.next[this.newest[row * LANES + lowestMember(rest)]];
      if (oldest === NO_TASK || this.ticket[task] < this.ticket[oldest]) oldest = task;
    }
    return oldest;
  }
}
