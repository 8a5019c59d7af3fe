import { plural } from '../../core/text/words.ts';
import { quoted } from './notes.ts';
import { holdOverGaps } from './order.ts';
import { MAX_TABLE_CELLS, MAX_TABLE_COLUMNS, TableError, type TraceTable } from './table.ts';

/** Collects a column of labels, such as host names, as a number for each row. */
export class Labels {
  readonly numbers = new Map<string, number>();
  readonly ofRow: number[] = [];

  add(label: string): void {
    if (!this.numbers.has(label)) this.numbers.set(label, this.numbers.size);
    if (this.numbers.size > MAX_TABLE_COLUMNS)
      throw new TableError('That column has more than 4,096 different labels, too many to split by.', 'splitBy');
    this.ofRow.push(this.numbers.get(label) as number);
  }
}

/** For each row, its row in the split table: the place of its time, or with no times, its turn among its label's rows. */
function targetRows(labels: Float64Array, times?: Float64Array): Float64Array {
  let last = -1;
  if (times) return times.map((time, row) => (time === times[row - 1] ? last : ++last));
  const turns = new Float64Array(MAX_TABLE_COLUMNS);
  return labels.map((label) => turns[label]++);
}

/**
 * Turns a long table, with a row for each time and label, into a wide one, with a column for each label.
 * `labels` gives each row's place in `names`. Gaps are NaN on the way in, and filled on the way out.
 */
export function splitByLabel(table: TraceTable, labels: Float64Array, names: string[]): TraceTable {
  const target = targetRows(labels, table.time?.values);
  const rows = target.reduce((most, row) => Math.max(most, row + 1), 0);
  const width = table.columns.length * names.length;
  if (width > MAX_TABLE_COLUMNS || width * rows > MAX_TABLE_CELLS)
    throw new TableError(
      `Splitting would make ${plural(width, 'column')} of ${plural(rows, 'row')}: too many.`,
      'splitBy',
    );

  const spread = table.columns.flatMap((column) => {
    const series = names.map((label) => ({
      ...column,
      name: table.columns.length > 1 ? `${column.name}, ${label}` : label,
      values: new Float64Array(rows).fill(Number.NaN),
    }));
    column.values.forEach((value, row) => {
      if (!Number.isNaN(value)) series[labels[row]].values[target[row]] = value;
    });
    return series;
  });
  const columns = spread.filter(({ values }) => !values.every(Number.isNaN));
  const gappy = columns.filter(({ values }) => values.some(Number.isNaN));
  for (const { values } of gappy) holdOverGaps(values);

  const times = new Float64Array(rows);
  table.time?.values.forEach((time, row) => {
    times[target[row]] = time;
  });
  const notes = [
    `Split the rows by ${plural(names.length, 'label')}; of rows that share a label and a time, the last counts.`,
  ];
  if (gappy.length > 0)
    notes.push(
      `Held the last value over missing times in ${plural(gappy.length, 'column')}, such as ${quoted(gappy[0].name)}.`,
    );
  return { ...table, columns, time: table.time && { ...table.time, values: times }, notes: [...table.notes, ...notes] };
}
