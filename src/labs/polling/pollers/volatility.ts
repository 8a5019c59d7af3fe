import { pow } from '../../../core/pow.ts';
import type { ControllerOf } from '../scenario.ts';
import type { Poller, RunLog } from './poller.ts';

/** Keeps the request finite on a source that never moves. */
const MIN_VARIANCE = 1e-12;

/**
 * TTR = scale (c^2 / variance)^exponent, from a fading mean of the squared change per sample.
 *
 * Variances are in units of c^2 and count for at most 1 a sample: a jump far past c does no more harm than one just
 * past it, and says little about the seconds that follow.
 */
export function volatilityPoller(
  { scale, exponent, memory, readsSkipped }: ControllerOf<'volatility'>,
  trace: Float64Array,
  coherency: number,
  { polls }: RunLog,
): Poller {
  const fade = 1 - 1 / memory;
  // Starts from one imagined sample of the largest variance, so the first intervals are short.
  let squares = 1;
  let weight = 1;

  return (k) => {
    const now = polls.time[k];
    const gap = readsSkipped ? 1 : polls.ttr[k];
    for (let time = now - polls.ttr[k] + 1; time <= now; time++) {
      const change = (readsSkipped ? trace[time] - trace[time - 1] : trace[now] - trace[now - gap]) / coherency;
      squares = fade * squares + Math.min(1, (change * change) / gap);
      weight = fade * weight + 1;
    }
    return scale * pow(Math.max(squares / weight, MIN_VARIANCE), -exponent);
  };
}
