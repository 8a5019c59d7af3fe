/** The largest error that still meets c. On a cent grid, a change of exactly c must not fail by a rounding error. */
export function tolerance(coherency: number): number {
  return coherency * (1 + 1e-7);
}

/** The first time after `time` at which the value polled then is out of date, or the trace's length. */
export function firstViolation(trace: Float64Array, time: number, coherency: number): number {
  const limit = tolerance(coherency);
  let next = time + 1;
  while (next < trace.length && Math.abs(trace[next] - trace[time]) <= limit) next++;
  return next;
}

/** The samples before `end` for which the value polled at `time` is out of date. */
export function countViolations(trace: Float64Array, time: number, end: number, coherency: number): number {
  const limit = tolerance(coherency);
  const cached = trace[time];
  let count = 0;
  for (let next = time + 1; next < end; next++) count += Number(Math.abs(trace[next] - cached) > limit);
  return count;
}
