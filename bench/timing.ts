import { median } from 'd3-array';

/** The wall-clock time of one call, in milliseconds. */
export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/**
 * The median time of a call in milliseconds, over at least three calls and about `budgetMs`.
 * A third of the budget goes first on warming up the compiler.
 */
export function medianTime(work: () => unknown, budgetMs = 300): number {
  const sample = (leastCalls: number, ms: number): number[] => {
    const times: number[] = [];
    const end = performance.now() + ms;
    while (times.length < leastCalls || performance.now() < end) times.push(timeOnce(work));
    return times;
  };
  sample(1, budgetMs / 3);
  return median(sample(3, budgetMs)) as number;
}
