import { ln } from '../../core/math.ts';
import { createRandom, type Random } from '../../core/random.ts';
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
  private readonly randoms: Random[];
  /** Rings of each connection's last B start times and last M merge times, and the oldest slot of each. */
  private readonly starts: Float64Array;
  private readonly merges: Float64Array;
  private readonly oldestStart: Int32Array;
  private readonly oldestMerge: Int32Array;
  private readonly workerFree: Float64Array;
  private readonly totals: Omit<Counters, 'time'>;
  private lastMerged = 0;
  private cycle: Uint32Array = new Uint32Array(1);
  private turn = 0;

  constructor(scenario: SplitterScenario) {
    const N = workerCount(scenario);
    this.scenario = scenario;
    this.output = new Float64Array(periodCount(scenario));
    this.randoms = Array.from({ length: N }, (_, j) => createRandom(scenario.seed, j));
    this.starts = new Float64Array(N * scenario.sendBuffer);
    this.merges = new Float64Array(N * scenario.mergeBuffer);
    this.oldestStart = new Int32Array(N);
    this.oldestMerge = new Int32Array(N);
    this.workerFree = new Float64Array(N);
    const zeros = () => new Float64Array(N);
    this.totals = { sent: zeros(), blocked: zeros(), blocks: zeros(), rerouted: 0, latency: 0 };
  }

  counters(): Counters {
    const { sent, blocked, blocks } = this.totals;
    return { ...this.totals, time: this.time, sent: sent.slice(), blocked: blocked.slice(), blocks: blocks.slice() };
  }

  /** The place in the cycle is kept: starting afresh each period would favour its first slots. */
  setWeights(weights: ArrayLike<number>): void {
    this.cycle = spreadEvenly(weights);
    this.turn %= this.cycle.length;
  }

  /** Sends tuples until the clock reaches `until` or `limit` have gone, and returns how many went. */
  send(until: number, speeds: number[], limit: number): number {
    const { sendBuffer: B, wake: W, mergeBuffer: M, sendRate, noise, period } = this.scenario;
    const { starts, merges, oldestStart, oldestMerge, workerFree, totals, cycle, randoms, output, onTuple } = this;
    const reroutes = this.scenario.controller.kind === 'reroute';
    const exponential = this.scenario.service === 'exponential';
    const sendCost = 1 / sendRate;
    let { time, turn, lastMerged } = this;
    let count = 0;

    for (; time < until && count < limit; count++) {
      let j = cycle[turn];
      if (++turn === cycle.length) turn = 0;
      time += sendCost;
      const ready = time;

      // The buffer is full while the tuple sent B ago has yet to start.
      if (starts[j * B + oldestStart[j]] > time) {
        const other = reroutes ? this.nextWithRoom(j, time) : j;
        if (other === j) {
          time = starts[j * B + ((oldestStart[j] + W - 1) % B)];
          totals.blocked[j] += time - ready;
          totals.blocks[j]++;
        } else {
          j = other;
          totals.rerouted++;
        }
      }

      const draw = randoms[j]();
      const work = exponential ? -ln(1 - draw) : 1 + noise * (2 * draw - 1);
      const started = Math.max(time, workerFree[j]);
      const finished = started + work / speeds[j];
      const delivered = Math.max(finished, merges[j * M + oldestMerge[j]]);
      lastMerged = Math.max(lastMerged, delivered);

      workerFree[j] = delivered;
      starts[j * B + oldestStart[j]] = started;
      merges[j * M + oldestMerge[j]] = lastMerged;
      if (++oldestStart[j] === B) oldestStart[j] = 0;
      if (++oldestMerge[j] === M) oldestMerge[j] = 0;

      totals.sent[j]++;
      totals.latency += lastMerged - time;
      const mergedIn = Math.floor(lastMerged / period);
      if (mergedIn < output.length) output[mergedIn]++;
      onTuple?.({ connection: j, ready, sent: time, started, finished, delivered, merged: lastMerged });
    }

    this.time = time;
    this.turn = turn;
    this.lastMerged = lastMerged;
    return count;
  }

  /** The first connection after `full` whose buffer has room, or `full` itself if none has. */
  private nextWithRoom(full: number, time: number): number {
    const N = this.workerFree.length;
    for (let step = 1; step < N; step++) {
      const j = (full + step) % N;
      if (this.starts[j * this.scenario.sendBuffer + this.oldestStart[j]] <= time) return j;
    }
    return full;
  }
}
