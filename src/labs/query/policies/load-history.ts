import { STEP_SECONDS } from '../../../core/step-length.ts';
import { doubles } from '../vectors.ts';

const MEMORY_SECONDS = 20;
/** The share of the past that is still remembered after a step. */
export const FADE = 1 - STEP_SECONDS / MEMORY_SECONDS;
/** The range allowed for the seconds between independent samples of a load. */
const SHORTEST_SAMPLE = 1;
const LONGEST_SAMPLE = 3;
const TINY = 1e-9;

/** Running statistics of each machine's load, in which old steps fade. */
export class LoadHistory {
  readonly mean: number[];
  readonly variance: number[];
  /** The sum of each load's rises: the jobs that have arrived. */
  readonly arrivals: number[];
  /** Seconds since the start, and the seconds that memory still covers. */
  age = 0;
  span = 0;
  /** How many independent samples the span holds. */
  samples = 0;

  private readonly previous: number[];
  /** Squared changes of load a second, over all machines. */
  private jitter = 0;

  constructor(machines: number) {
    this.mean = doubles(machines);
    this.variance = doubles(machines);
    this.arrivals = doubles(machines);
    this.previous = doubles(machines, 1);
  }

  observe(load: readonly number[]): void {
    const { mean, variance, arrivals, previous } = this;
    this.span = FADE * this.span + STEP_SECONDS;
    const weight = STEP_SECONDS / this.span;

    let changes = 0;
    let spread = 0;
    for (let i = 0; i < load.length; i++) {
      const surprise = load[i] - mean[i];
      mean[i] += weight * surprise;
      variance[i] = (1 - weight) * (variance[i] + weight * surprise * surprise);
      const change = load[i] - previous[i];
      arrivals[i] = FADE * arrivals[i] + Math.max(0, change);
      previous[i] = load[i];
      changes += change * change;
      spread += variance[i];
    }
    if (this.age > 0) this.jitter += weight * (changes / STEP_SECONDS - this.jitter);
    this.age += STEP_SECONDS;
    // 2 x variance / jitter is a job's length. A short span underestimates it, so count double.
    const sampleLength = (4 * spread) / (this.jitter + TINY);
    this.samples = this.span / Math.min(LONGEST_SAMPLE, Math.max(SHORTEST_SAMPLE, sampleLength));
  }
}
