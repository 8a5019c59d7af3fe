import { mean, median } from 'd3-array';

/** `count` intervals of length `step`, the first beginning at `start`. */
export interface Grid {
  start: number;
  step: number;
  count: number;
}

/** A mean keeps a load's total; holding the last value keeps a price a price. */
export type Resampling = 'mean' | 'hold';

/** The share of a step by which a time may miss a boundary through rounding. */
const SLACK = 1e-3;
const STEPS_EXAMINED = 100_000;

/** The median time between rows that differ in time. */
export function usualStep(times: Float64Array): number {
  const head = times.subarray(0, STEPS_EXAMINED + 1);
  const steps = head.subarray(1).map((time, row) => time - head[row]);
  const middle = median(steps.filter((length) => length > 0)) ?? 1;
  const isUsual = (step: number) => Math.abs(step - middle) < SLACK * middle;
  const round = Number(middle.toPrecision(3));
  if (!steps.every(isUsual)) return isUsual(round) ? round : middle;
  // One step carries the rounding of two large times, which would add up along a grid; their mean does not.
  const even = mean(steps) ?? middle;
  return Math.abs(round - even) * steps.length < SLACK * even ? round : even;
}

/** The grid of this step from `start` up to `end`, inclusive. */
export function gridBetween(start: number, end: number, step: number): Grid {
  return { start, step, count: Math.max(0, Math.floor((end - start) / step + SLACK) + 1) };
}

/**
 * One value for each interval of the grid, from rows in time order: the mean of the rows in the interval, or the value
 * in force at its start. An interval with no rows holds the last value before it; `held` counts those.
 */
export function resample(
  times: Float64Array,
  values: Float64Array,
  { start, step, count }: Grid,
  method: Resampling,
): { values: Float64Array; held: number } {
  const samples = new Float64Array(count);
  const position = (row: number) => (times[row] - start) / step;
  let row = 0;
  let held = 0;
  while (row < times.length && position(row) < -SLACK) row++;
  for (let sample = 0; sample < count; sample++) {
    const end = method === 'mean' ? sample + 1 - SLACK : sample + SLACK;
    const first = row;
    let total = 0;
    while (row < times.length && position(row) < end) total += values[row++];
    if (row === first) held++;
    samples[sample] = method === 'mean' && row > first ? total / (row - first) : values[Math.max(0, row - 1)];
  }
  return { values: samples, held };
}
