import { mean, sum } from 'd3-array';
import { plural } from '../../core/text/words.ts';
import { CONVERSIONS, type Conversion, type ConversionId } from './conversions.ts';
import { quoted } from './notes.ts';
import { type Grid, resample } from './resample.ts';
import { TableError, type TraceTable } from './table.ts';

/** Which columns to take, over which times, and as what. */
export interface Plan {
  /** Places in the table's list of columns. */
  columns: number[];
  /** Its start counts from the table's first row. */
  grid: Grid;
  /** Loads are averaged over each step. Other values are held, and multiplied by a factor. */
  as: ConversionId | { factor: number };
}

export interface Prepared {
  traces: { name: string; values: Float64Array }[];
  notes: string[];
}

function toLoads(name: string, values: Float64Array, { range: [low, high], toLoad }: Conversion): Float64Array {
  const outside = values.find((value) => !(value >= low && value <= high));
  if (outside !== undefined) {
    const limit = outside < low ? (low > 0 ? `be at least ${low}` : 'not be negative') : `be at most ${high}`;
    const shown = Number(outside.toPrecision(6));
    throw new TableError(
      `${quoted(name)} reaches ${shown}, but these must ${limit}. Choose another meaning, or leave it out.`,
    );
  }
  const average = mean(values) ?? 0;
  return values.map((value) => toLoad(value, average));
}

/** Evenly spaced traces of equal length, ready for a scenario. */
export function prepare({ columns, time }: TraceTable, plan: Plan): Prepared {
  const { as } = plan;
  const times = time?.values ?? columns[0].values.map((_, row) => row);
  const grid = { ...plan.grid, start: times[0] + plan.grid.start };
  const sampled = plan.columns.map((at) => ({
    name: columns[at].name,
    ...resample(times, columns[at].values, grid, typeof as === 'string' ? 'mean' : 'hold'),
  }));
  const held = sampled[0]?.held ?? 0;
  const notes = held > 0 ? [`The last value is held over ${plural(held, 'step')} without a row.`] : [];
  if (typeof as !== 'string')
    return { traces: sampled.map(({ name, values }) => ({ name, values: values.map((x) => x * as.factor) })), notes };

  const conversion: Conversion = CONVERSIONS[as];
  const { cap = Number.POSITIVE_INFINITY } = conversion;
  const capped = sum(sampled, ({ values }) => sum(values, (value) => Number(value > cap)));
  if (capped > 0) notes.push(`Capped ${plural(capped, 'value')} at ${cap}.`);
  return { traces: sampled.map(({ name, values }) => ({ name, values: toLoads(name, values, conversion) })), notes };
}
