/** Short vectors are plain arrays, which are far cheaper to create than typed ones. */
export function doubles(length: number, value = 0): number[] {
  const vector = new Array<number>(length);
  for (let i = 0; i < length; i++) vector[i] = value;
  return vector;
}

/** d3's `sum` takes any iterable, which costs too much in the step loop. */
export function total(values: readonly number[]): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return sum;
}

/** Writes the split under which machines with these loads finish together. */
export function balancedSplit(load: readonly number[], split: number[]): number[] {
  let capacity = 0;
  for (let i = 0; i < load.length; i++) capacity += 1 / load[i];
  for (let i = 0; i < load.length; i++) split[i] = 1 / load[i] / capacity;
  return split;
}
