import { extent } from 'd3-array';
import type { Layout } from './layout.ts';
import { quoted, Tally } from './notes.ts';
import { isGap } from './number-cell.ts';
import { isMonotonic, timeOrder } from './order.ts';
import type { Row } from './rows.ts';
import { type ColumnLabel, type DateOrder, type ReadOptions, TableError, type TimeColumn } from './table.ts';
import { DAY, readAnyTime, readTime } from './time-cell.ts';

/** Collects dates or clock times as written, with the line of each. */
export interface DateSource extends ColumnLabel {
  /** Two, where the dates and the clock times have a column each. */
  columns: number[];
  cells: string[];
  lines: number[];
  add(row: Row): void;
}

export interface TimeReading {
  time: TimeColumn;
  gaps: Tally;
  notes: string[];
}

interface Attempt {
  order: DateOrder;
  values: Float64Array;
  hasDate: boolean;
  /** The first row that cannot be read in this order, or -1. */
  badRow: number;
}

/** Picks the time column from the `dated` ones: the user's choice, or else the first with dates. */
export function findDateSource(dated: ColumnLabel[], { data }: Layout, options: ReadOptions): DateSource | undefined {
  const has = (part: 'hasDate' | 'hasClock', { index }: ColumnLabel) =>
    data.some(({ cells }) => readAnyTime(cells[index] ?? '')?.[part]);
  const main =
    options.timeColumn === undefined
      ? (dated.find((column) => has('hasDate', column)) ?? dated.at(0))
      : dated.find((column) => column.index === options.timeColumn);
  if (!main) return undefined;
  const clock = has('hasClock', main) ? undefined : dated.find((column) => !has('hasDate', column));
  return {
    ...main,
    columns: clock ? [main.index, clock.index] : [main.index],
    cells: [],
    lines: [],
    add({ cells, line }) {
      const cell = cells[main.index] ?? '';
      const time = clock && (cells[clock.index] ?? '');
      this.cells.push(time === undefined ? cell : isGap(cell) || isGap(time) ? '' : `${cell} ${time}`);
      this.lines.push(line);
    },
  };
}

function attempt(cells: string[], order: DateOrder): Attempt {
  const values = new Float64Array(cells.length).fill(Number.NaN);
  let hasDate: boolean | undefined;
  let badRow = -1;
  cells.forEach((cell, row) => {
    const time = readTime(cell, order);
    hasDate ??= time?.hasDate;
    if (time && time.hasDate === hasDate) values[row] = time.seconds;
    else if (badRow < 0 && !isGap(cell)) badRow = row;
  });
  return { order, values, hasDate: hasDate ?? false, badRow };
}

function span({ values }: Attempt): number {
  const [first = 0, last = 0] = extent(values);
  return last - first;
}

/** Chooses between 1 February and 2 January where every date can be read both ways; null if that would be a guess. */
function likelier(dayFirst: Attempt, monthFirst: Attempt): Attempt | null {
  const both = span(monthFirst) < span(dayFirst) ? [monthFirst, dayFirst] : [dayFirst, monthFirst];
  const inOrder = both.find(({ values }) => isMonotonic(values));
  if (inOrder) return inOrder;
  const [one, other] = both.map(({ values }) => timeOrder(values));
  return one.every((row, at) => row === other[at]) ? both[0] : null;
}

/** Clock times alone start again at midnight. Carries them over it, if that puts the rows in order. */
function carryOverMidnight(values: Float64Array): Float64Array {
  let previous = Number.NaN;
  const carried = values.map((value) => {
    if (Number.isNaN(value)) return value;
    previous = Number.isNaN(previous) ? value : value + DAY * Math.round((previous - value) / DAY);
    return previous;
  });
  return !isMonotonic(values) && isMonotonic(carried) ? carried : values;
}

export function readDateColumn({ index, name, cells, lines }: DateSource, options: ReadOptions): TimeReading {
  const place = (row: number) => `Line ${lines[row]}, column ${quoted(name)}: ${quoted(cells[row])}`;
  const notes: string[] = [];
  let chosen = attempt(cells, options.dateOrder ?? 'day-first');

  const doubtfulRow = options.dateOrder ? -1 : cells.findIndex((cell) => /^\D*\d\d?[-/.] ?\d/.test(cell));
  // Dates with points are written day first everywhere.
  if (doubtfulRow >= 0 && (chosen.badRow >= 0 || !/^\D*\d+\./.test(cells[doubtfulRow]))) {
    const other = attempt(cells, 'month-first');
    if (chosen.badRow < 0 && other.badRow < 0) {
      const likely = likelier(chosen, other);
      if (!likely)
        throw new TableError(`${place(doubtfulRow)} could have the day or the month first. Choose which.`, 'dateOrder');
      chosen = likely;
    } else if (chosen.badRow >= 0 && (other.badRow < 0 || other.badRow > chosen.badRow)) chosen = other;
    notes.push(`Read dates such as ${quoted(cells[doubtfulRow])} ${chosen.order.replace('-', ' ')}.`);
  }
  if (chosen.badRow >= 0 && options.badCells !== 'fill')
    throw new TableError(`${place(chosen.badRow)} is not a date or time like the others. Correct it.`, 'badCells');
  if (chosen.values.every(Number.isNaN)) throw new TableError(`Column ${quoted(name)} holds no times.`, 'timeColumn');

  const gaps = new Tally();
  chosen.values.forEach((value, row) => {
    if (Number.isNaN(value)) gaps.add(lines[row]);
  });
  const values = chosen.hasDate ? chosen.values : carryOverMidnight(chosen.values);
  if (values !== chosen.values) notes.push('Carried the clock times over midnight.');
  return { time: { index, name, scale: chosen.hasDate ? 'date' : 'seconds', values }, gaps, notes };
}
