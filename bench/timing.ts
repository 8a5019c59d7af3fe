import { median } from 'd3-array';

/** The wall-clock time of one call, in milliseconds. */
export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * The median time of a call in milliseconds, over at least three calls and about `budgetMs`.
 * As much again goes first on warming up the compiler.
 */
export function medianTime(work: () => unknown, budgetMs = 300): number {
  // Counted in processor time, since on a busy machine the compiler's thread has to wait its turn.
  const before = process.cpuUsage();
  do work();
  while (process.cpuUsage(before).user / 1000 < budgetMs);

  const times: number[] = [];
  const end = performance.now() + budgetMs;
  while (times.length < 3 || performance.now() < end) times.push(timeOnce(work));
  return median(times) as number;
}
