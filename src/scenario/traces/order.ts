/** How many steps from row to row rise, fall and stay, passing over gaps. */
export function trend(values: Float64Array): { rises: number; falls: number; repeats: number } {
  const steps = { rises: 0, falls: 0, repeats: 0 };
  let previous = Number.NaN;
  for (const value of values) {
    if (value > previous) steps.rises++;
    else if (value < previous) steps.falls++;
    else if (value === previous) steps.repeats++;
    if (!Number.isNaN(value)) previous = value;
  }
  return steps;
}

/** Oldest first or newest first. */
export function isMonotonic(values: Float64Array): boolean {
  const { rises, falls } = trend(values);
  return rises === 0 || falls === 0;
}

/** A few repeats are allowed, but not the long flat stretches of a load that steps up. */
export function keepsRising(values: Float64Array): boolean {
  const { rises, falls, repeats } = trend(values);
  return rises > 0 && falls === 0 && rises >= 4 * repeats;
}

/** The row numbers in time order; rows that share a time keep their order in the file. */
export function timeOrder(times: Float64Array): Uint32Array {
  return new Uint32Array(times.length).map((_, row) => row).sort((a, b) => times[a] - times[b] || a - b);
}

/** Fills each gap with the value before it, or at the start with the first value there is. */
export function holdOverGaps(values: Float64Array): void {
  let held = values.find((value) => !Number.isNaN(value)) ?? Number.NaN;
  for (let row = 0; row < values.length; row++) {
    if (Number.isNaN(values[row])) values[row] = held;
    else held = values[row];
  }
}

/** Spaces rows that have no time evenly between their neighbours; at either end they share the nearest time. */
export function interpolateGaps(times: Float64Array): void {
  let known = -1;
  for (let row = 0; row < times.length; row++) {
    if (Number.isNaN(times[row])) continue;
    if (known >= 0)
      for (let gap = known + 1; gap < row; gap++)
        times[gap] = times[known] + ((times[row] - times[known]) * (gap - known)) / (row - known);
    known = row;
  }
  holdOverGaps(times);
}
