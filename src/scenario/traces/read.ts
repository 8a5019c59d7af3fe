import { range } from 'd3-array';
import { plural } from '../../core/text/words.ts';
import { forEachDataRow } from './body.ts';
import { type DateSource, findDateSource, readDateColumn, type TimeReading } from './date-column.ts';
import { findLayout, type Layout } from './layout.ts';
import { quoted } from './notes.ts';
import { NumberColumn } from './number-column.ts';
import { checkOptions } from './options.ts';
import { holdOverGaps, interpolateGaps, timeOrder, trend } from './order.ts';
import { tidyText } from './rows.ts';
import { Labels, splitByLabel } from './split.ts';
import {
  type ColumnLabel,
  checkTableSize,
  type ReadOptions,
  TableError,
  type TimeColumn,
  type TraceTable,
} from './table.ts';
import { isCompactDate } from './time-cell.ts';
import { countsUp, findTimeColumn, readNumericTime } from './time-column.ts';

const COLUMNS_NAMED = 5;

function labelColumns({ names, kinds }: Layout): ColumnLabel[] {
  return range(names?.length ?? kinds.length).map((index) => ({
    index,
    name: names?.[index].replace(/\s+/g, ' ') || `column ${index + 1}`,
  }));
}

function holdsDates({ index, name }: ColumnLabel, { kinds, data }: Layout): boolean {
  if (kinds[index] === 'time') return true;
  return /date|day|time/i.test(name) && data.every((row) => isCompactDate(row.cells[index] ?? ''));
}

/** Text, or whole numbers such as a core's, may label the rows. */
function mayLabel({ index }: ColumnLabel, { kinds, data }: Layout): boolean {
  return kinds[index] === 'text' || data.every(({ cells }) => /^\d{1,6}$/.test(cells[index]));
}

/** Refuses bad cells and settles doubtful marks. Returns notes. */
function settleNumbers(columns: NumberColumn[], layout: Layout, options: ReadOptions): string[] {
  for (const column of columns) {
    if (options.badCells === 'fill') column.emptyBadCells();
    else column.refuseBadCells();
  }
  const marks = new Set(columns.flatMap((column) => [...column.marks]));
  const notes = columns.flatMap((column) => column.settle(marks, layout.separator, options));
  if (columns.some((column) => column.marks.has(','))) notes.push('Read the comma as the decimal mark.');
  return notes;
}

function readTimes(dates: DateSource | undefined, numbers: NumberColumn[], layout: Layout, options: ReadOptions) {
  const { timeColumn } = options;
  if (dates) return readDateColumn(dates, options);
  if (timeColumn === 'none') return undefined;
  if (timeColumn === undefined) {
    const found = findTimeColumn(numbers, layout);
    return found && readNumericTime(found);
  }
  const chosen = numbers.find((column) => column.index === timeColumn);
  if (!chosen) throw new TableError(`Column ${timeColumn + 1} holds neither times nor numbers.`, 'timeColumn');
  return readNumericTime(chosen);
}

/** Puts the rows in time order, in place. Returns notes. */
function sortByTime({ time, gaps, notes }: TimeReading, series: Float64Array[]): string[] {
  interpolateGaps(time.values);
  const isSorted = trend(time.values).falls === 0;
  if (!isSorted) {
    const order = timeOrder(time.values);
    for (const values of [time.values, ...series]) {
      const unsorted = values.slice();
      for (let row = 0; row < order.length; row++) values[row] = unsorted[order[row]];
    }
  }
  return [
    ...notes,
    ...gaps.note('Kept', 'row', ' without a time in place'),
    ...(isSorted ? [] : ['Sorted the rows by time.']),
  ];
}

/** Returns notes. */
function fillGaps(columns: NumberColumn[]): string[] {
  const gappy = columns.filter((column) => column.gaps.count > 0);
  for (const column of gappy) holdOverGaps(column.values);
  const notes = gappy
    .slice(0, COLUMNS_NAMED)
    .flatMap(({ gaps, name }) => gaps.note('Filled', 'gap', ` in ${quoted(name)} with the nearest earlier value`));
  const others = gappy.length - notes.length;
  return others > 0 ? [...notes, `Filled gaps in ${plural(others, 'more column')}.`] : notes;
}

function leftOut(columns: ColumnLabel[]): string[] {
  if (columns.length === 0) return [];
  const names = columns.slice(0, COLUMNS_NAMED).map((column) => quoted(column.name));
  return [`Left out ${plural(columns.length, 'column')} without measurements: ${names.join(', ')}.`];
}

/** Reads the rows into a collector for each column that may hold numbers, one for dates and one for labels. */
function collect(text: string, layout: Layout, all: ColumnLabel[], options: ReadOptions) {
  const { splitBy } = options;
  if (splitBy !== undefined && !all[splitBy]) throw new TableError(`There is no column ${splitBy + 1}.`, 'splitBy');
  const rest = all.filter(({ index }) => index !== splitBy);
  const dated = rest.filter((column) => holdsDates(column, layout));
  const dates = findDateSource(dated, layout, options);
  const labels = new Labels();
  const collectors = rest
    .filter((column) => layout.kinds[column.index] !== 'text' && !dated.includes(column))
    .map((column) => new NumberColumn(column));
  const skipped = forEachDataRow(text, layout, (row) => {
    for (const column of collectors) column.add(row.cells[column.index] ?? '', row.line);
    dates?.add(row);
    if (splitBy !== undefined) labels.add(row.cells[splitBy] || 'no label');
  });
  return { numbers: collectors.filter((column) => column.content === 'numbers'), dated, dates, labels, skipped };
}

function measurements(numbers: NumberColumn[], time: TimeColumn | undefined, { names }: Layout): NumberColumn[] {
  // pandas and R write row numbers first, under an empty name.
  const isRowNumbers = (column: NumberColumn) => time && column.index === 0 && names?.[0] === '' && countsUp(column);
  const columns = numbers.filter((column) => column.index !== time?.index && !isRowNumbers(column));
  if (columns.length > 0) return columns;
  const besides = time ? ` besides its time column, ${quoted(time.name)}` : '';
  throw new TableError(`The table has no column of numbers${besides}.`, numbers.length > 0 ? 'timeColumn' : undefined);
}

/** Reads a table of measurements as people save them, or throws a TableError that names the line and the cause. */
export function readTable(source: string, given: ReadOptions = {}): TraceTable {
  if (typeof source !== 'string') throw new TableError("Give the table as text, as readFileSync(path, 'utf8') does.");
  const options = checkOptions(given);
  checkTableSize(source.length);
  const text = tidyText(source);
  const layout = findLayout(text, options);
  const all = labelColumns(layout);
  const { numbers, dated, dates, labels, skipped } = collect(text, layout, all, options);
  const notes = [...layout.notes, ...skipped, ...settleNumbers(numbers, layout, options)];
  const reading = readTimes(dates, numbers, layout, options);
  const columns = measurements(numbers, reading?.time, layout);

  const used = new Set([...numbers.map((column) => column.index), ...(dates?.columns ?? []), options.splitBy]);
  const written = all.filter(({ index }) => layout.names?.[index] || (layout.kinds[index] ?? 'gap') !== 'gap');
  notes.push(...leftOut(written.filter(({ index }) => !used.has(index))));
  const labelOfRow = Float64Array.from(labels.ofRow);
  const isSplit = options.splitBy !== undefined;
  const series = columns.map((column) => column.values);
  if (reading) notes.push(...sortByTime(reading, isSplit ? [labelOfRow, ...series] : series));

  const table = {
    columns: columns.map(({ index, name, unit, values }) => ({
      index,
      name,
      unit: unit || (layout.units[index] ?? ''),
      values,
    })),
    time: reading?.time ?? null,
    timeChoices: written.filter((column) => dated.includes(column) || used.has(column.index)),
    labelChoices: written.filter((column) => column.index !== reading?.time.index && mayLabel(column, layout)),
    notes,
  };
  // A gap must be filled from its own label's rows, so splitting comes first.
  if (isSplit) return splitByLabel(table, labelOfRow, [...labels.numbers.keys()]);
  const repeats = reading ? trend(reading.time.values).repeats : 0;
  if (repeats > 0) notes.push(`Kept ${plural(repeats, 'row')} with the same time as the row before.`);
  notes.push(...fillGaps(columns));
  return table;
}

export interface Traces {
  columns: { name: string; values: number[] }[];
}

/** A table's columns of numbers, left to right, without its time column; the rows are in time order. */
export function readTraces(text: string, options?: ReadOptions): Traces {
  return {
    columns: readTable(text, options).columns.map(({ name, values }) => ({ name, values: Array.from(values) })),
  };
}
