import { sum } from 'd3-array';
import { MAX_WORKERS } from './scenario.ts';

const TICKS = 2 ** 25;
const ENTRY_RANGE = TICKS * MAX_WORKERS;

/** Bucket sort, which takes linear time because the entries are spread evenly over their range. */
function sortSpread(entries: Int32Array): Int32Array {
  const size = entries.length;
  const bucketsPerUnit = size / ENTRY_RANGE;
  const nextSlot = new Int32Array(size + 1);
  for (let i = 0; i < size; i++) nextSlot[Math.trunc(entries[i] * bucketsPerUnit) + 1]++;
  for (let bucket = 1; bucket < size; bucket++) nextSlot[bucket] += nextSlot[bucket - 1];

  const sorted = new Int32Array(size);
  for (let i = 0; i < size; i++) {
    const entry = entries[i];
    let slot = nextSlot[Math.trunc(entry * bucketsPerUnit)]++;
    // Earlier buckets hold smaller entries or are still zero, so this stays within the bucket.
    for (; slot > 0 && sorted[slot - 1] > entry; slot--) sorted[slot] = sorted[slot - 1];
    sorted[slot] = entry;
  }
  return sorted;
}

/**
 * One cycle of sends, in which connection j appears weights[j] times at even intervals.
 * Equal weights give plain round robin.
 */
export function spreadEvenly(weights: ArrayLike<number>): Int32Array {
  const N = weights.length;
  // Each entry packs its place in the cycle above its connection, so that one numeric sort orders both.
  const entries = new Int32Array(sum(Array.from(weights)));
  let slot = 0;
  for (let j = 0; j < N; j++) {
    const phase = (j + 0.5) / N;
    const weight = weights[j];
    for (let i = 0; i < weight; i++) entries[slot++] = Math.floor(((i + phase) / weight) * TICKS) * MAX_WORKERS + j;
  }
  const cycle = sortSpread(entries);
  for (let i = 0; i < cycle.length; i++) cycle[i] %= MAX_WORKERS;
  return cycle;
}
