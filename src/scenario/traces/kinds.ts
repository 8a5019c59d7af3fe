import { greatest, mode, range } from 'd3-array';
import { isGap, readNumberCell } from './number-cell.ts';
import type { Row } from './rows.ts';
import { MAX_TABLE_COLUMNS, TableError } from './table.ts';
import { readAnyTime } from './time-cell.ts';

/** A `quantity` is a number with a unit; telling them apart lets "1min, 5min, 15min" be a header. */
export type CellKind = 'number' | 'quantity' | 'time' | 'gap' | 'text';

export interface TypedRow extends Row {
  kinds: CellKind[];
}

/** Meant as a number, though it is none. It must be refused as data, never taken for a column's name. */
const SPOILT_NUMBER = /^(?:[-+]?inf(?:inity)?$|(?:about|approx\.?|ca\.?|[~<>≈]) ?[-\d.,]+$)/i;

export function cellKind(cell: string): CellKind {
  if (isGap(cell)) return 'gap';
  if (SPOILT_NUMBER.test(cell)) return 'number';
  if (!/\p{Nd}/u.test(cell)) return 'text';
  const number = readNumberCell(cell);
  if (number) return number.unit ? 'quantity' : 'number';
  return readAnyTime(cell) ? 'time' : 'text';
}

export const isNumeric = (kind: CellKind): boolean => kind === 'number' || kind === 'quantity';
export const isValue = (kind: CellKind): boolean => isNumeric(kind) || kind === 'time';

/** What most cells of each column are. */
export function columnKinds(rows: TypedRow[]): CellKind[] {
  // Of two widths that are equally common the later wins, since the earliest rows may be titles.
  const width = mode(rows.toReversed(), (row) => row.cells.length);
  if (width > MAX_TABLE_COLUMNS)
    throw new TableError('The table has more than 4,096 columns. Put each series in a column and each time in a row.');
  return range(width).map((column) => {
    const count = (kind: CellKind) => rows.filter((row) => row.kinds[column] === kind).length;
    const commonest = greatest(['time', 'number', 'quantity'] as const, count) ?? 'number';
    if (count('text') > count('number') + count('quantity') + count('time')) return 'text';
    return count(commonest) > 0 ? commonest : 'gap';
  });
}
