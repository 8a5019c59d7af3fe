/** A multiple of I, a diagonal, or a list of rows. */
export type Weight = number | number[] | number[][];
/** Q may also be Eq. 4's diag(error I, integral I). */
export type StateWeight = Weight | { error: number; integral: number };

export const isFullMatrix = (weight: StateWeight): weight is number[][] =>
  Array.isArray(weight) && Array.isArray(weight[0]);

/** What is wrong with the size of a weight that should be `size` x `size`, or undefined if nothing is. */
export function sizeFault(weight: StateWeight, size: number): string | undefined {
  if (!Array.isArray(weight)) return undefined;
  if (!isFullMatrix(weight)) {
    return weight.length === size ? undefined : `needs ${size} on its diagonal, not ${weight.length}`;
  }
  if (weight.length !== size) return `needs to be ${size} x ${size}, not ${weight.length} x ${weight[0].length}`;
  const row = weight.findIndex((entries) => entries.length !== size);
  return row < 0 ? undefined : `needs to be ${size} x ${size}, but row ${row + 1} has length ${weight[row].length}`;
}
