import { extent } from 'd3-array';
import { usualStep } from './resample.ts';
import type { ColumnLabel, TimeColumn, TraceTable } from './table.ts';

const PREVIEW_ROWS = 5;

export interface ColumnSummary extends ColumnLabel {
  unit: string;
  head: number[];
  min: number;
  max: number;
}

/** What a preview needs of a table, however large that is. With no time column, row numbers stand for time. */
export interface TableSummary extends Pick<TraceTable, 'timeChoices' | 'labelChoices' | 'notes'> {
  rows: number;
  columns: ColumnSummary[];
  time: (Omit<TimeColumn, 'values'> & { head: number[] }) | null;
  span: number;
  usualStep: number;
}

const head = (values: Float64Array): number[] => Array.from(values.subarray(0, PREVIEW_ROWS));

export function summarize({ columns, time, timeChoices, labelChoices, notes }: TraceTable): TableSummary {
  const rows = columns[0].values.length;
  return {
    rows,
    columns: columns.map(({ values, ...label }) => {
      const [min = 0, max = 0] = extent(values);
      return { ...label, head: head(values), min, max };
    }),
    time: time && { index: time.index, name: time.name, scale: time.scale, head: head(time.values) },
    span: time ? time.values[rows - 1] - time.values[0] : rows - 1,
    usualStep: time ? usualStep(time.values) : 1,
    timeChoices,
    labelChoices,
    notes,
  };
}
