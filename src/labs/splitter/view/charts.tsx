import { max, range } from 'd3-array';
import type { Heat } from '../../../ui/chart/marks.ts';
import { INK, MAX_LINES, MUTED } from '../../../ui/chart/palette.ts';
import { TimeChart, type TimeChartProps } from '../../../ui/chart/TimeChart.tsx';
import { formatPercent } from '../../../ui/format.ts';
import type { SplitterScenario } from '../scenario.ts';
import { phaseAt, phasesOf } from '../speeds.ts';
import { cohortBands, cohortLines, cohortsOf } from './cohorts.ts';
import { runAxis, type SplitterProps, workerName } from './run.ts';

type Rows = ArrayLike<number>[];
type Overrides = Partial<TimeChartProps> & { title: string };

/** How far an axis reaches past the greatest value it must hold. */
export const HEADROOM = 1.15;

export const asPercent = (share: number): string => formatPercent(Number(share.toFixed(5)));

/** 20K for 20,000, where a small chart has no room for more. */
const { format: compact } = new Intl.NumberFormat('en', { notation: 'compact' });

/** Workers down, time across. */
export function workerHeat(
  rows: Rows,
  dx: number,
  scale: Pick<Heat, 'range' | 'format'>,
): Pick<TimeChartProps, 'y' | 'heat'> {
  const columns = rows[0].length;
  return {
    y: { names: rows.map((_, j) => workerName(j)) },
    heat: {
      columns,
      rows: rows.length,
      x: [0, columns * dx],
      y: [-0.5, rows.length - 0.5],
      value: (sample, j) => rows[j][sample],
      ...scale,
    },
  };
}

/** Each worker's true speed as each sample starts. */
export function speedRows(scenario: SplitterScenario): number[][] {
  const { end, dx } = runAxis(scenario);
  const phases = phasesOf(scenario);
  const samples = range(Math.round(end / dx) + 1).map((sample) => phaseAt(phases, sample * dx).speeds);
  return samples[0].map((_, j) => samples.map((speeds) => speeds[j]));
}

interface WorkerChartProps extends Overrides {
  scenario: SplitterScenario;
  rows: Rows;
  /** What the rows should be, drawn faintly behind them. */
  reference?: { label: string; rows: Rows };
  /** Draws a heat map even where lines would fit. */
  asHeat?: boolean;
}

/** One figure for each worker over time: a line for each cohort, or a heat map when even those are many. */
export function WorkerChart({
  scenario,
  rows,
  reference,
  asHeat,
  lines = [],
  y = { min: 0 },
  ...chart
}: WorkerChartProps) {
  const time = runAxis(scenario);
  const { dx } = time;
  const cohorts = cohortsOf(scenario);
  if (asHeat || cohorts.length > MAX_LINES) {
    const top = max(rows, (row) => max(Array.from(row))) || 1;
    return <TimeChart time={time} {...workerHeat(rows, dx, { range: [0, top], format: y.format })} {...chart} />;
  }
  const behind = reference ? cohortLines(reference.rows, cohorts, { dx, faint: true }) : [];
  const bands = reference ? cohortBands(rows, cohorts, dx) : [];
  const legend = [
    ...(reference ? [{ label: reference.label, color: MUTED, dash: [], opacity: 0.5 }] : []),
    ...(bands.length > 0 ? [{ label: 'range within a group', color: MUTED, opacity: 0.3 }] : []),
  ];
  const own = cohortLines(rows, cohorts, { dx }).map((line, marker) => ({ ...line, marker }));
  return <TimeChart time={time} y={y} legend={legend} bands={bands} lines={[...behind, ...lines, ...own]} {...chart} />;
}

export function OutputChart({ scenario, result: { series }, pins, ...chart }: SplitterProps & Overrides) {
  const time = runAxis(scenario);
  const { dx } = time;
  // Output leaps past capacity whenever the merge releases a backlog; such bursts must not set the scale.
  const top = max(
    [scenario, ...pins.map((pin) => pin.scenario)].flatMap(phasesOf),
    (phase) => phase.capacity,
  ) as number;
  return (
    <TimeChart
      time={time}
      description="Tuples merged a second. Bursts above capacity are the merge releasing a backlog."
      y={{ min: 0, max: HEADROOM * top, format: chart.bare ? compact : undefined }}
      legend={[{ label: 'capacity', color: MUTED, dash: [], opacity: 0.5 }]}
      lines={[
        { y: series.capacity, dx, step: true, faint: true },
        ...pins.map((pin) => ({
          y: pin.result.series.output,
          dx: runAxis(pin.scenario).dx,
          dash: pin.dash,
          step: true,
        })),
        { y: series.output, dx, step: true, color: INK, label: 'merged' },
      ]}
      {...chart}
    />
  );
}
