import type { Heat, Line } from '../../ui/chart/marks.ts';
import { MAX_LINES, seriesColor, seriesStyle } from '../../ui/chart/palette.ts';
import { TimeChart, type TimeChartProps } from '../../ui/chart/TimeChart.tsx';
import { formatNumber } from '../../ui/format.ts';
import { machineName } from './shapes.ts';

export function machineLines(rows: Float64Array[], step = true, dx = 1): Line[] {
  return rows.map((y, index) => ({ y, step, dx, label: machineName(index), ...seriesStyle(index) }));
}

export function pinnedLines(rows: Float64Array[], dash: number[], step = true, dx = 1): Line[] {
  return rows.map((y, index) => ({ y, step, dx, dash, color: seriesColor(index) }));
}

/** The colour scale's ends come from this many steps of each machine at most. */
const RANGE_SAMPLES = 400;

/** Machines down, steps across. Colours stop at `ceiling`, so that one spike does not leave the rest blank. */
function machineHeat(rows: Float64Array[], dx = 1, ceiling = Infinity): Heat {
  const columns = rows[0].length;
  // An odd stride, so that a load that alternates is seen in both states.
  const stride = Math.floor(columns / RANGE_SAMPLES) | 1;
  let [low, high] = [Infinity, -Infinity];
  for (const row of rows) {
    for (let step = 0; step < columns; step += stride) {
      low = Math.min(low, row[step]);
      high = Math.max(high, row[step]);
    }
  }
  return {
    columns,
    rows: rows.length,
    x: [0, columns * dx],
    y: [-0.5, rows.length - 0.5],
    range: [low, Math.min(high, ceiling)],
    format: (value) => formatNumber(value) + (value === ceiling && high > ceiling ? ' or more' : ''),
    value: (step, machine) => rows[machine][step],
  };
}

/** A line for each machine while they are few, and a heat map when they are many. */
export function MachineChart({
  rows,
  behind = [],
  ceiling,
  ...chart
}: TimeChartProps & { rows: Float64Array[]; behind?: Line[]; ceiling?: number }) {
  const { dx } = chart.time;
  if (rows.length <= MAX_LINES) return <TimeChart lines={[...behind, ...machineLines(rows, true, dx)]} {...chart} />;
  return (
    <TimeChart
      {...chart}
      legend={[]}
      y={{ names: rows.map((_, index) => machineName(index)) }}
      heat={machineHeat(rows, dx, ceiling)}
    />
  );
}
