import { readNumber } from './number.ts';

function splitRow(row: string): string[] {
  const cells = row.trim().split(/\s+/);
  // With bare spaces between the entries, a comma between digits is a decimal comma: `0,5 1,5`.
  const spaced = cells.length > 1 && cells.every((cell) => /^[^,]+(,[^,]+)?$/.test(cell));
  return spaced
    ? cells
    : cells
        .join(' ')
        .replace(/,$/, '')
        .split(/ ?, ?| /);
}

/** Lines such as `0,5` are a column with decimal commas, unless they make a symmetric 2 x 2 matrix. */
function isDecimalColumn(lines: string[]): boolean {
  const cells = lines.map((line) => line.trim().split(','));
  const isMatrix = lines.length === 2 && cells.every((row) => row.length === 2) && cells[0][1] === cells[1][0];
  return !isMatrix && lines.every((line) => /^[^\s,]+(,[^\s,]+)?$/.test(line.trim()));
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
  const lines = filled(text.split('\n'));
  if (lines.some((line) => line.trim().includes('\t'))) return toNumbers(lines.map((line) => line.split('\t')));
  if (lines.length > 1 && lines.every((line) => line.split(';').length === lines.length && !line.trim().endsWith(';')))
    return toNumbers(lines.map((line) => line.split(';')));
  const rows = filled(text.split(/[;\n]/));
  return toNumbers(isDecimalColumn(rows) ? rows.map((row) => [row]) : rows.map(splitRow));
}
