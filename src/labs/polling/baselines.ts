import { firstViolation, tolerance } from './coherency.ts';

/** Ages are counted one by one up to here. Older ones are counted 5% apart and interpolated. */
export const EXACT_AGES = 120;
export const AGE_GROWTH = 1.05;
const PAIRS_PER_YIELD = 1_000_000;

function countClairvoyantPolls(trace: Float64Array, coherency: number): number {
  let polls = 0;
  for (let time = 0; time < trace.length; time = firstViolation(trace, time, coherency)) polls++;
  return polls;
}

/**
 * What a fixed timer and the clairvoyant poller achieve on one trace at one coherency.
 *
 * A timer of interval n holds values of age 0 to n - 1 equally often. So counting, for each age, the pairs of samples
 * that far apart which differ by more than c gives every timer's infidelity, averaged over all its starting phases.
 */
export class Baselines {
  readonly clairvoyantPolls: number;
  private readonly coherency: number;
  private readonly trace: Float64Array;
  /** Entry n is the number of stale pairs younger than n. */
  private readonly staleBelow = [0, 0];

  constructor(trace: Float64Array, coherency: number) {
    this.trace = trace;
    this.coherency = coherency;
    this.clairvoyantPolls = countClairvoyantPolls(trace, coherency);
  }

  /** The longest interval that has been counted so far. */
  get longestInterval(): number {
    return this.staleBelow.length - 1;
  }

  /** Counts as far as timers of `interval`, or the whole trace if that is shorter. Yields the share done. */
  *extend(interval: number): Generator<number, void> {
    const { trace, staleBelow } = this;
    const goal = Math.min(Math.ceil(interval), trace.length);
    const limit = tolerance(this.coherency);
    let pairs = 0;
    while (this.longestInterval < goal) {
      const last = this.longestInterval - 1;
      const next = last < EXACT_AGES ? last + 1 : Math.min(Math.ceil(last * AGE_GROWTH), trace.length - 1);
      const from = staleBelow[last + 1] - staleBelow[last];
      let to = 0;
      // Kept here: as a small function, V8 inlines this loop into code that it never fully optimises, at 4 times the cost.
      for (let time = next; time < trace.length; time++)
        to += Number(Math.abs(trace[time] - trace[time - next]) > limit);
      for (let age = last + 1; age <= next; age++)
        staleBelow.push(staleBelow[age] + from + ((to - from) * (age - last)) / (next - last));
      pairs += trace.length;
      if (pairs >= PAIRS_PER_YIELD) {
        pairs = 0;
        yield Math.min(1, next / goal);
      }
    }
  }

  /** Null if not yet counted. A fractional interval stands for a timer that mixes the two whole ones around it. */
  timerInfidelity(interval: number): number | null {
    if (interval > this.longestInterval) return null;
    const whole = Math.floor(interval);
    const mix = (below: (age: number) => number) =>
      below(whole) + (interval - whole) * (below(Math.ceil(interval)) - below(whole));
    return mix((age) => this.staleBelow[age]) / mix((age) => age * this.trace.length - (age * (age - 1)) / 2);
  }
}

const known = new WeakMap<Float64Array, Map<number, Baselines>>();
const MAX_KEPT_COHERENCIES = 32;

/** Counting costs more than a run, so the counts are kept for as long as their trace is. */
export function baselinesFor(trace: Float64Array, coherency: number): Baselines {
  const byCoherency = known.get(trace) ?? new Map<number, Baselines>();
  const baselines = byCoherency.get(coherency) ?? new Baselines(trace, coherency);
  if (byCoherency.size > MAX_KEPT_COHERENCIES) byCoherency.clear();
  known.set(trace, byCoherency.set(coherency, baselines));
  return baselines;
}
