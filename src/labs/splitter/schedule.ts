import { sum } from 'd3-array';
import { MAX_WORKERS } from './scenario.ts';

const TICKS = 2 ** 25;

/**
 * One cycle of sends, in which connection j appears weights[j] times at even intervals.
 * Equal weights give plain round robin.
 */
export function spreadEvenly(weights: ArrayLike<number>): Uint32Array {
  const N = weights.length;
  // Each entry packs its place in the cycle above its connection, so that the native numeric sort orders both.
  const cycle = new Uint32Array(sum(Array.from(weights)));
  let slot = 0;
  for (let j = 0; j < N; j++) {
    const phase = (j + 0.5) / N;
    for (let i = 0; i < weights[j]; i++) {
      cycle[slot++] = Math.floor(((i + phase) / weights[j]) * TICKS) * MAX_WORKERS + j;
    }
  }
  return cycle.sort().map((entry) => entry % MAX_WORKERS);
}
