import Papa from 'papaparse';
import { isOneNumber, readNumber } from './number.ts';
import { clipped } from './words.ts';

export function refuseOneOrTwo(text: string): never {
  throw new Error(
    `“${clipped(text, 24)}” could be one number or two; write decimals with a point, and “, ” between numbers`,
  );
}

// No entry starts with a needless zero, so `1 000 2` and `[0,05]` would be numbers cut in two.
const SPACED_THOUSANDS = /(?<!\S)\d+ 0\d+/;
const LEADING_ZERO = /(?<![^ ,])-?\d+[ ,]0\d+/;

/** Where only some commas have a space after them, as in `1,5, 2,5`, the others may be decimal marks. */
function findUnspacedComma(line: string): RegExpExecArray | null {
  return line.includes(', ') ? /(?<!\S)-?\d+,\d+(?=, |$)/.exec(line) : null;
}

function splitRow(row: string): string[] {
  const words = row.trim().split(/\s+/);
  // With bare spaces between the entries, a comma between digits is a decimal comma: `0,5 1,5`.
  const spaced = words.length > 1 && words.every(isOneNumber);
  const line = words.join(' ').replace(/,$/, '');
  const doubt = spaced ? SPACED_THOUSANDS.exec(line) : (LEADING_ZERO.exec(line) ?? findUnspacedComma(line));
  if (doubt) refuseOneOrTwo(doubt[0]);
  return spaced ? words : line.split(/ ?, ?| /);
}

/** Lines such as `0,5` are a column with decimal commas, unless they make a symmetric 2 x 2 matrix. */
function isDecimalColumn(lines: string[]): boolean {
  const cells = lines.map((line) => line.trim().split(','));
  const isMatrix = lines.length === 2 && cells.every((row) => row.length === 2) && cells[0][1] === cells[1][0];
  return !isMatrix && lines.every((line) => isOneNumber(line.trim()));
}

function toNumbers(rows: string[][]): number[][] {
  return rows.map((cells, i) =>
    cells.map((cell, j) => {
      try {
        return readNumber(cell);
      } catch (error) {
        throw new Error(`row ${i + 1}, column ${j + 1}: ${(error as Error).message}`);
      }
    }),
  );
}

const filled = (parts: string[]) => parts.filter((part) => part.trim());

/** What stands between one pair of brackets: rows end at a semicolon or a line break. */
export function readBracketed(text: string): number[][] {
  // A line that ends in a comma goes on, as in a wrapped Python list.
  const rows = filled(text.replace(/,\s+/g, ', ').split(/[;\n]/));
  return toNumbers(rows.map(splitRow));
}

/** Cells with no brackets, from a spreadsheet, a CSV file or MATLAB's printed output. */
export function readCells(text: string): number[][] {
  const lines = text.split('\n').filter((line) => /[^\s,;]/.test(line));
  if (text.includes('"')) return toNumbers(Papa.parse<string[]>(lines.join('\n')).data);
  if (lines.some((line) => line.trim().includes('\t'))) return toNumbers(lines.map((line) => line.split('\t')));
  if (lines.length > 1 && lines.every((line) => line.split(';').length === lines.length && !line.trim().endsWith(';')))
    return toNumbers(lines.map((line) => line.split(';')));
  const rows = filled(lines.flatMap((line) => line.split(';')));
  return toNumbers(isDecimalColumn(rows) ? rows.map((row) => [row]) : rows.map(splitRow));
}
