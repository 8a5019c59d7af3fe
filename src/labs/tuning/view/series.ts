import type { Heat, Line } from '../../../ui/chart/marks.ts';
import { seriesColor, seriesStyle } from '../../../ui/chart/palette.ts';
import type { TimeAxis } from '../../../ui/chart/timeline.ts';
import { machineName } from '../../../workbench/machines/shapes.ts';
import type { RunProps } from '../../../workbench/view.ts';
import type { WatchedResult } from '../result.ts';
import type { TuningScenario } from '../scenario.ts';

export type TuningProps = RunProps<TuningScenario, WatchedResult>;

export function stepAxis(steps: number): TimeAxis {
  return { end: steps - 1, unit: 'step', held: true };
}

export function machineLines(rows: Float64Array[], step = true): Line[] {
  return rows.map((y, index) => ({ y, step, label: machineName(index), ...seriesStyle(index) }));
}

export function pinnedLines(rows: Float64Array[], dash: number[], step = true): Line[] {
  return rows.map((y, index) => ({ y, step, dash, color: seriesColor(index) }));
}

/** The colour scale's ends come from this many steps of each machine at most. */
const RANGE_SAMPLES = 400;

/** Machines down, steps across. */
export function machineHeat(rows: Float64Array[]): Heat {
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
    x: [0, columns],
    y: [-0.5, rows.length - 0.5],
    range: [low, high],
    value: (step, machine) => rows[machine][step],
  };
}
