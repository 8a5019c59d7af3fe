export const MAX_TABLE_BYTES = 50 * 1024 * 1024;
export const MAX_TABLE_COLUMNS = 4096;
export const MAX_TABLE_CELLS = 30_000_000;

export type DecimalMark = '.' | ',';
export type DateOrder = 'day-first' | 'month-first';

/** Each overrules what the reader would otherwise work out from the table. */
export interface ReadOptions {
  /** The time column's place, counting from 0, or `none` to keep the rows in file order. */
  timeColumn?: number | 'none';
  /** Settles numbers such as 1,234 and 1.234. */
  decimalMark?: DecimalMark;
  /** Settles dates such as 01/02/2024. */
  dateOrder?: DateOrder;
  /** `fill` treats text in a column of numbers as a gap, where the reader would refuse it. */
  badCells?: 'refuse' | 'fill';
  /** The place of a column of labels, such as host names. Each label's rows become a column of their own. */
  splitBy?: number;
}

/** A column's place in the file, counting from 0, and its name. */
export interface ColumnLabel {
  index: number;
  name: string;
}

export interface TraceColumn extends ColumnLabel {
  /** As written after the numbers or under the name; empty if there is none. */
  unit: string;
  values: Float64Array;
}

export interface TimeColumn extends ColumnLabel {
  /** `date` is seconds since 1970 in UTC; `plain` is a count in a unit that the file does not give. */
  scale: 'date' | 'seconds' | 'plain';
  values: Float64Array;
}

/** A table of measurements, in time order and without gaps. */
export interface TraceTable {
  columns: TraceColumn[];
  time: TimeColumn | null;
  /** The columns that could serve as time. */
  timeChoices: ColumnLabel[];
  /** The columns that the rows could be split by. */
  labelChoices: ColumnLabel[];
  /** What was skipped, filled, reordered or assumed, in sentences. */
  notes: string[];
}

/** A table that cannot be read. `option` names the read option that would settle it, if one would. */
export class TableError extends Error {
  readonly option?: keyof ReadOptions;

  constructor(message: string, option?: keyof ReadOptions) {
    super(message);
    this.option = option;
  }
}

export function checkTableSize(bytes: number): void {
  if (bytes > MAX_TABLE_BYTES)
    throw new TableError('The table is larger than 50 MB. Keep fewer rows or columns, and try again.');
}
