import { isFullMatrix } from '../weights.ts';
import { readNumbers } from './matrix.ts';
import { refuseOneOrTwo } from './matrix-cells.ts';

/** One row or one column of numbers, in any form that a matrix may take. Throws an Error that says what is wrong. */
export function readNumberList(text: string): number[] {
  const trimmed = text.trim();
  if (!trimmed) throw new Error('type numbers with spaces between them, such as 1 2.5 3');
  if (/^-?\d+,\d+$/.test(trimmed)) refuseOneOrTwo(trimmed);
  const numbers = readNumbers(text);
  if (isFullMatrix(numbers)) throw new Error('give one row or one column of numbers');
  return [numbers].flat();
}
