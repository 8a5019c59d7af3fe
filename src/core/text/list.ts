import { readWeight } from './matrix.ts';

/** One row or one column of numbers, in any form that a matrix may take. */
export function readNumberList(text: string): number[] {
  const rows = [readWeight(text)].flat().map((row) => [row].flat());
  if (rows.length > 1 && rows.some((row) => row.length > 1)) throw new Error('give one row or one column of numbers');
  return rows.flat();
}
