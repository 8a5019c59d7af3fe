import { STEP_SECONDS } from '../../core/step-length.ts';
import { Join, type Transfer } from './join.ts';
import type { Phase, Plan } from './plan.ts';
import { doubles, total } from './vectors.ts';

/** Less time or fewer rows than these are rounding errors. */
const NO_TIME = 1e-12;
export const NO_ROWS = 1e-6;

/** Dividing keeps 181 steps at 18.1 s, where multiplying gives 18.100000000000001. */
export const toSeconds = (steps: number): number => steps / (1 / STEP_SECONDS);

/** A query in progress, advanced one step at a time. */
export class Execution {
  readonly plan: Plan;
  readonly joins: Join[];
  steps = 0;
  phaseIndex = 0;
  /** Rows of this phase that have not entered the pipeline. */
  rowsLeft: number;
  /** True while state moves, which halts the whole query. */
  suspended = false;

  moves = 0;
  tuplesMoved = 0;
  secondsSuspended = 0;
  /** Seconds of the last step that each machine spent on the query, and on moving state. */
  readonly working: number[];
  readonly moving: number[];

  private readonly transfer: Transfer;
  private readonly movingJoins: Join[] = [];
  private moveStart = 0;
  /** CPU seconds that each machine needs for one more row, and that it has queued. */
  private readonly perRow: number[];
  private readonly queued: number[];

  constructor(plan: Plan) {
    const P = plan.machines;
    this.plan = plan;
    this.joins = plan.joins.map((prices, index) => new Join(index, prices, P, plan.copies / P));
    this.rowsLeft = plan.phases[0].rows;
    this.transfer = { cpu: doubles(P), wire: 0 };
    this.working = doubles(P);
    this.moving = doubles(P);
    this.perRow = doubles(P);
    this.queued = doubles(P);
  }

  get phase(): Phase {
    return this.plan.phases[this.phaseIndex];
  }

  get finished(): boolean {
    return this.phaseIndex === this.plan.phases.length;
  }

  get seconds(): number {
    return toSeconds(this.steps);
  }

  /** Seconds from start to end; `null` for a query that has not ended. */
  get responseTime(): number | null {
    return this.finished ? this.seconds : null;
  }

  /** The share of the query's CPU work that is done. */
  get progress(): number {
    if (this.finished) return 1;
    const { stages, cost, workAfter } = this.phase;
    let left = this.rowsLeft * cost + workAfter;
    for (const { join } of stages) left += total(this.joins[join].backlog) / this.plan.copies;
    return Math.max(0, 1 - left / this.plan.work);
  }

  /** Runs one step under `load`. Returns whether controllers may act: not during a move, nor between phases. */
  advance(load: readonly number[]): boolean {
    this.steps++;
    for (let i = 0; i < load.length; i++) this.working[i] = this.moving[i] = 0;
    const time = this.suspended ? this.moveState(load) : STEP_SECONDS;
    if (this.suspended) return false;
    this.admit(load, time);
    if (this.process(load, time) || this.rowsLeft >= NO_ROWS) return true;
    this.phaseIndex++;
    this.rowsLeft = this.finished ? 0 : this.phase.rows;
    return false;
  }

  /** Starts moving a join's state so that its allocation becomes `target`. */
  move(join: Join, target: ArrayLike<number>): void {
    this.tuplesMoved += join.price(target, this.transfer);
    join.reassign(target);
    this.moves++;
    this.movingJoins.push(join);
    this.moveStart = this.seconds;
    this.suspended = true;
  }

  /** Spends the step on the transfer, and returns the time left for the query. */
  private moveState(load: readonly number[]): number {
    const { transfer, moving } = this;
    let cpuTime = 0;
    for (let i = 0; i < load.length; i++) {
      moving[i] = Math.min(STEP_SECONDS, transfer.cpu[i] * load[i]);
      cpuTime = Math.max(cpuTime, moving[i]);
    }
    const wireTime = Math.min(STEP_SECONDS - cpuTime, transfer.wire);
    transfer.wire -= wireTime;
    for (let i = 0; i < load.length; i++) {
      transfer.cpu[i] = Math.max(0, transfer.cpu[i] - cpuTime / load[i]);
      moving[i] += wireTime;
    }
    const time = STEP_SECONDS - cpuTime - wireTime;
    this.secondsSuspended += cpuTime + wireTime;
    if (time > NO_TIME) {
      const end = this.seconds - time;
      for (const join of this.movingJoins) join.restUntil = end + (end - this.moveStart);
      this.movingJoins.length = 0;
      this.suspended = false;
    }
    return time;
  }

  /** Takes in rows until the scan, or the first machine whose cache fills, stops it. */
  private admit(load: readonly number[], time: number): void {
    const { joins, perRow, queued } = this;
    const { stages, cost, maxRate } = this.phase;
    const cache = this.plan.cacheTuples * cost;
    let rows = Math.min(this.rowsLeft, maxRate * time);
    for (let i = 0; i < load.length; i++) {
      perRow[i] = queued[i] = 0;
      for (let s = 0; s < stages.length; s++) {
        const join = joins[stages[s].join];
        perRow[i] += join.allocation[i] * stages[s].cost;
        queued[i] += join.backlog[i];
      }
      if (perRow[i] > 0) rows = Math.min(rows, (cache + time / load[i] - queued[i]) / perRow[i]);
    }
    if (rows <= 0) return;
    this.rowsLeft -= rows;
    for (let i = 0; i < load.length; i++) queued[i] += rows * perRow[i];
    for (const stage of stages) {
      const { allocation, backlog } = joins[stage.join];
      for (let i = 0; i < load.length; i++) backlog[i] += rows * allocation[i] * stage.cost;
    }
  }

  /** Each machine works through its cache, sharing its time between stages. Returns whether any work is left. */
  private process(load: readonly number[], time: number): boolean {
    const { joins, queued, working } = this;
    const { stages, rows } = this.phase;
    let waiting = false;
    for (let i = 0; i < load.length; i++) {
      const needed = queued[i] * load[i];
      working[i] = Math.min(time, needed);
      const kept = needed > time + NO_TIME ? 1 - time / needed : 0;
      for (let s = 0; s < stages.length; s++) joins[stages[s].join].backlog[i] *= kept;
      waiting ||= kept > 0;
    }
    const last = stages[stages.length - 1];
    if (last.role === 'build') {
      const join = joins[last.join];
      join.stored = Math.max(0, rows - this.rowsLeft - total(join.backlog) / last.cost);
    }
    return waiting;
  }
}
