import { range } from 'd3-array';
import { forEachDataRow } from './body.ts';
import { type DateSource, findDateSource, readDateColumn, type TimeReading } from './date-column.ts';
import { findLayout, type Layout } from './layout.ts';
import { counted, quoted } from './notes.ts';
import { NumberColumn } from './number-column.ts';
import { holdOverGaps, interpolateGaps, timeOrder, trend } from './order.ts';
import { tidyText } from './rows.ts';
import { type ColumnLabel, checkTableSize, type ReadOptions, TableError, type TraceTable } from './table.ts';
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

/** Refuses bad cells and settles doubtful marks. Returns notes. */
function settleNumbers(columns: NumberColumn[], layout: Layout, options: ReadOptions): string[] {
  if (options.badCells !== 'fill') for (const column of columns) column.check();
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
    const found = findTimeColumn(numbers, layout.names !== null);
    return found && readNumericTime(found);
  }
  const chosen = numbers.find((column) => column.index === timeColumn);
  if (!chosen) throw new TableError(`Column ${timeColumn + 1} holds neither times nor numbers.`, 'timeColumn');
  return readNumericTime(chosen);
}

/** Puts the rows in time order, in place. Returns notes. */
function sortByTime({ time, gaps, notes }: TimeReading, columns: NumberColumn[]): string[] {
  interpolateGaps(time.values);
  const isSorted = trend(time.values).falls === 0;
  if (!isSorted) {
    const order = timeOrder(time.values);
    for (const { values } of [time, ...columns]) {
      const unsorted = values.slice();
      for (let row = 0; row < order.length; row++) values[row] = unsorted[order[row]];
    }
  }
  const { repeats } = trend(time.values);
  return [
    ...notes,
    ...gaps.note('Kept', 'row', ' without a time in place'),
    ...(isSorted ? [] : ['Sorted the rows by time.']),
    ...(repeats > 0 ? [`Kept ${counted(repeats, 'row')} with the same time as the row before.`] : []),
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
  return others > 0 ? [...notes, `Filled gaps in ${counted(others, 'more column')}.`] : notes;
}

function leftOut(columns: ColumnLabel[]): string[] {
  if (columns.length === 0) return [];
  const names = columns.slice(0, COLUMNS_NAMED).map((column) => quoted(column.name));
  return [`Left out ${counted(columns.length, 'column')} without measurements: ${names.join(', ')}.`];
}

/** Reads a table of measurements as people save them, or throws a TableError that names the line and the cause. */
export function readTable(source: string, options: ReadOptions = {}): TraceTable {
  checkTableSize(source.length);
  const text = tidyText(source);
  const layout = findLayout(text, options);
  const labels = labelColumns(layout);
  const dated = labels.filter((label) => holdsDates(label, layout));
  const dates = findDateSource(dated, layout, options);
  const collectors = labels
    .filter((label) => layout.kinds[label.index] !== 'text' && !dated.includes(label))
    .map((label) => new NumberColumn(label));

  const skipped = forEachDataRow(text, layout, (row) => {
    for (const column of collectors) column.add(row.cells[column.index] ?? '', row.line);
    dates?.add(row);
  });
  const numbers = collectors.filter((column) => column.content === 'numbers');
  const notes = [...layout.notes, ...skipped, ...settleNumbers(numbers, layout, options)];

  const reading = readTimes(dates, numbers, layout, options);
  // pandas and R write row numbers first, under an empty name.
  const isRowNumbers = (column: NumberColumn) =>
    reading && column.index === 0 && layout.names?.[0] === '' && countsUp(column);
  const columns = numbers.filter((column) => column.index !== reading?.time.index && !isRowNumbers(column));
  if (columns.length === 0) {
    const besides = reading ? ` besides its time column, ${quoted(reading.time.name)}` : '';
    throw new TableError(
      `The table has no column of numbers${besides}.`,
      numbers.length > 0 ? 'timeColumn' : undefined,
    );
  }

  const used = new Set([...numbers.map((column) => column.index), ...(dates?.columns ?? [])]);
  const isBlank = ({ index }: ColumnLabel) => !layout.names?.[index] && (layout.kinds[index] ?? 'gap') === 'gap';
  notes.push(...leftOut(labels.filter((label) => !used.has(label.index) && !isBlank(label))));
  if (reading) notes.push(...sortByTime(reading, columns));
  notes.push(...fillGaps(columns));

  return {
    columns: columns.map(({ index, name, unit, values }) => ({
      index,
      name,
      unit: unit || (layout.units[index] ?? ''),
      values,
    })),
    time: reading?.time ?? null,
    timeChoices: labels.filter((label) => dated.includes(label) || used.has(label.index)),
    notes,
  };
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
