import { useMemo } from 'react';
import { type Line, type Shade, spansWhere } from '../../../ui/chart/marks.ts';
import { BAD, INK, MAX_LINES, MUTED, seriesColor, seriesStyle, WARN } from '../../../ui/chart/palette.ts';
import { TimeChart, type TimeChartProps } from '../../../ui/chart/TimeChart.tsx';
import { MachineChart, machineLines, pinnedLines } from '../../../workbench/machines/MachineChart.tsx';
import { machineName } from '../../../workbench/machines/shapes.ts';
import type { WatchedResult } from '../result.ts';
import { stepAxis, type TuningProps } from './series.ts';

/** A run's chart. Any property of the chart itself can be overridden. */
export type RunChartProps = Pick<TuningProps, 'result'> & Partial<Pick<TuningProps, 'pins'> & TimeChartProps>;

const drawable = (pins: TuningProps['pins']) => pins.filter((pin) => pin.result.series.load.length <= MAX_LINES);

/** Names the machines where there is no room for a label at the end of each line. */
export const machineKey = (rows: unknown[]) =>
  rows.map((_, index) => ({ label: machineName(index), ...seriesStyle(index) }));

export function LoadChart({ result, pins = [], ...chart }: RunChartProps) {
  const behind = drawable(pins).flatMap((pin) => pinnedLines(pin.result.series.load, pin.dash));
  return (
    <MachineChart
      title="Load"
      height={4.5}
      grow={0.8}
      time={stepAxis(result.steps)}
      y={{ min: 0 }}
      legend={result.series.load.length > 4 ? machineKey(result.series.load) : []}
      rows={result.series.load}
      behind={behind}
      {...chart}
    />
  );
}

function idealLines({ series: { load }, perStep: { balancedTime } }: WatchedResult): Line[] {
  return load.map((loads, index) => {
    const y = balancedTime.slice();
    for (let step = 0; step < y.length; step++) y[step] /= loads[step];
    return { y, color: seriesColor(index), step: true, faint: true };
  });
}

export function AllocationChart({ result, pins = [], ...chart }: RunChartProps) {
  const rows = result.series.allocation;
  const { clipped, sumNotOne } = result.perStep;
  const few = rows.length <= MAX_LINES;
  const shades: Shade[] = [
    { label: 'clipped', color: WARN, spans: spansWhere(clipped.length, (step) => clipped[step]) },
    { label: 'sum is not 1', color: BAD, strip: true, spans: spansWhere(sumNotOne.length, (step) => sumNotOne[step]) },
  ];
  const ideal = useMemo(() => (few ? idealLines(result) : []), [few, result]);
  const pinned = drawable(pins).flatMap((pin) => pinnedLines(pin.result.series.allocation, pin.dash));
  return (
    <MachineChart
      title="Allocation"
      description="Each machine's share of the work at each step."
      height={9}
      grow={3}
      time={stepAxis(result.steps)}
      y={{ min: 0, max: rows.length <= 4 ? 1 : undefined }}
      legend={[...(chart.bare ? machineKey(rows) : []), { label: 'ideal share', color: MUTED, opacity: 0.3 }]}
      rows={rows}
      behind={[...ideal, ...pinned]}
      ceiling={4 / rows.length}
      shades={shades}
      {...chart}
    />
  );
}

function envelope(rows: Float64Array[]): { low: Float64Array; high: Float64Array } {
  const [low, high] = [rows[0].slice(), rows[0].slice()];
  for (const row of rows) {
    for (let step = 0; step < row.length; step++) {
      if (row[step] < low[step]) low[step] = row[step];
      if (row[step] > high[step]) high[step] = row[step];
    }
  }
  return { low, high };
}

export function CompletionChart({ result, pins = [], ...chart }: RunChartProps) {
  const rows = result.series.completionTime;
  const spread = useMemo(() => (rows.length > MAX_LINES ? envelope(rows) : undefined), [rows]);
  const mean = { y: result.perStep.meanTime, label: 'mean', color: INK, faint: !spread };
  const pinned = pins.flatMap(({ result: { series }, dash }) =>
    series.completionTime.length > MAX_LINES
      ? [{ y: envelope(series.completionTime).high, dash }]
      : pinnedLines(series.completionTime, dash, false),
  );
  const own = spread
    ? [{ y: spread.high, label: 'last', color: BAD }, mean, { y: spread.low, label: 'first', color: seriesColor(0) }]
    : [...machineLines(rows, false), mean];
  return (
    <TimeChart
      title="Completion time"
      description="Load times share for each machine. They meet when the machines are balanced."
      height={7.5}
      grow={1.6}
      time={stepAxis(result.steps)}
      xLabel="step"
      y={{ min: 0 }}
      lines={[...pinned, ...own]}
      bands={spread && [spread]}
      {...chart}
    />
  );
}
