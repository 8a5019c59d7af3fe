import { range } from 'd3-array';
import { Connection } from './connection.ts';
import { periodCount, type SplitterScenario, workerCount } from './scenario.ts';
import { spreadEvenly } from './schedule.ts';

/** One tuple's times, in seconds, in the order they occur. */
export interface Journey {
  connection: number;
  /** The splitter has it ready. Earlier than `sent` only if the splitter blocked. */
  ready: number;
  sent: number;
  started: number;
  finished: number;
  /** It enters the merge buffer. Later than `finished` only if that buffer was full. */
  delivered: number;
  merged: number;
}

/** Running totals since time 0. */
export interface Counters {
  time: number;
  sent: Float64Array;
  /** Seconds that the splitter slept on each connection. */
  blocked: Float64Array;
  blocks: Float64Array;
  rerouted: number;
  /** Seconds from send to merge, summed over tuples. */
  latency: number;
}

/** Ends a run of merges early, so that rounding cannot carry it into the next period. */
const JUST_UNDER_ONE = 1 - 1e-12;

/**
 * The splitter, its send buffers, the workers and the in-order merge. A tuple's times depend only on earlier tuples',
 * so each is settled as it is sent, with no event queue.
 */
export class Plant {
  /** The splitter's clock. */
  time = 0;
  /** Tuples merged in each period. */
  readonly output: Float64Array;
  onTuple?: (journey: Journey) => void;

  private readonly scenario: SplitterScenario;
  private readonly connections: Connection[];
  private rerouted = 0;
  private latency = 0;
  private lastMerged = 0;
  private cycle: Int32Array = new Int32Array(1);
  private turn = 0;

  constructor(scenario: SplitterScenario) {
    this.scenario = scenario;
    this.output = new Float64Array(periodCount(scenario));
    this.connections = range(workerCount(scenario)).map((j) => new Connection(scenario, j));
  }

  counters(): Counters {
    const { time, rerouted, latency, connections } = this;
    const sent = new Float64Array(connections.length);
    const blocked = sent.slice();
    const blocks = sent.slice();
    for (const connection of connections) {
      sent[connection.index] = connection.sent;
      blocked[connection.index] = connection.blocked;
      blocks[connection.index] = connection.blocks;
    }
    return { time, sent, blocked, blocks, rerouted, latency };
  }

  /** The place in the cycle is kept: starting afresh each period would favour its first slots. */
  setWeights(weights: ArrayLike<number>): void {
    this.cycle = spreadEvenly(weights);
    this.turn %= this.cycle.length;
  }

  /** Sends tuples until the clock reaches `until` or `limit` have gone, and returns how many went. */
  send(until: number, speeds: number[], limit: number): number {
    const { sendBuffer: B, wake: W, mergeBuffer: M, sendRate, period } = this.scenario;
    const { connections, cycle, onTuple } = this;
    const reroutes = this.scenario.controller.kind === 'reroute';
    const sendCost = 1 / sendRate;
    for (const connection of connections) connection.speed = speeds[connection.index];
    let { time, turn, lastMerged, latency } = this;
    let count = 0;
    // Most tuples merge in the same period as the one before, so they are added to `output` in runs.
    let runPeriod = 0;
    let runStart = 0;
    let runEnd = 0;

    for (; time < until && count < limit; count++) {
      let link = connections[cycle[turn]];
      if (++turn === cycle.length) turn = 0;
      time += sendCost;
      const ready = time;

      if (link.isFull(time)) {
        const other = reroutes ? this.nextWithRoom(link, time) : link;
        if (other === link) {
          time = link.starts[(link.oldestStart + W - 1) % B];
          link.blocked += time - ready;
          link.blocks++;
        } else {
          link = other;
          this.rerouted++;
        }
      }

      const service = link.work.next() / link.speed;
      const { starts, merges, oldestStart, oldestMerge } = link;
      const started = Math.max(time, link.freeAt);
      const finished = started + service;
      const delivered = Math.max(finished, merges[oldestMerge]);
      lastMerged = Math.max(lastMerged, delivered);

      link.freeAt = delivered;
      starts[oldestStart] = started;
      merges[oldestMerge] = lastMerged;
      link.oldestStart = oldestStart + 1 < B ? oldestStart + 1 : 0;
      link.oldestMerge = oldestMerge + 1 < M ? oldestMerge + 1 : 0;

      link.sent++;
      latency += lastMerged - time;
      if (lastMerged >= runEnd) {
        this.addOutput(runPeriod, count - runStart);
        runPeriod = Math.floor(lastMerged / period);
        runStart = count;
        runEnd = (runPeriod + 1) * period * JUST_UNDER_ONE;
      }
      onTuple?.({ connection: link.index, ready, sent: time, started, finished, delivered, merged: lastMerged });
    }

    this.addOutput(runPeriod, count - runStart);
    this.time = time;
    this.turn = turn;
    this.lastMerged = lastMerged;
    this.latency = latency;
    return count;
  }

  private addOutput(period: number, tuples: number): void {
    if (period < this.output.length) this.output[period] += tuples;
  }

  /** The first connection after `full` whose buffer has room, or `full` itself if none has. */
  private nextWithRoom(full: Connection, time: number): Connection {
    const N = this.connections.length;
    for (let step = 1; step < N; step++) {
      const other = this.connections[(full.index + step) % N];
      if (!other.isFull(time)) return other;
    }
    return full;
  }
}
