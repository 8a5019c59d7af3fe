import { range } from 'd3-array';
import type { Frame } from '../../../ui/chart/frame.ts';
import { INK, MAX_LINES, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import { TimeChart, type TimeChartProps } from '../../../ui/chart/TimeChart.tsx';
import { machineName } from '../../../workbench/machines/shapes.ts';
import type { QueryResult } from '../result.ts';
import { dx } from './time.ts';

const WAITING = 'var(--sunken)';
const WORKING_OPACITY = 0.6;
/** The share of its row that a lane fills, while there is room for gaps. */
const LANE = 0.8;

const LEGEND = [
  { label: 'working', color: MUTED, opacity: WORKING_OPACITY },
  { label: 'waiting', color: WAITING },
  { label: 'moving state', color: INK },
];

/** The outline of a series of shares that rises from `edge` by up to `depth`, averaged over each pixel or so. */
function outline(shares: Float64Array, { x, width }: Frame, edge: number, depth: number): string {
  const [from, to] = x.domain().map((seconds) => Math.min(shares.length, Math.round(seconds / dx)));
  const stride = Math.max(1, Math.ceil((to - from) / width));
  let path = `M${x(from * dx)} ${edge}`;
  let drawn = 0;
  for (let step = from; step < to; step += stride) {
    const end = Math.min(to, step + stride);
    let sum = 0;
    for (let inner = step; inner < end; inner++) sum += shares[inner];
    const height = Math.round((2 * depth * sum) / (end - step)) / 2;
    if (height !== drawn) path += `H${x(step * dx).toFixed(1)}v${drawn - height}`;
    drawn = height;
  }
  return `${path}H${x(to * dx)}V${edge}z`;
}

/** A lane for each machine. The filled height is the share of each step that it spends working or moving state. */
export function Activity({
  result,
  ...chart
}: { result: QueryResult } & Pick<TimeChartProps, 'time'> & Partial<TimeChartProps>) {
  const { working, moving } = result.series;
  const machines = range(working.length);
  const few = machines.length <= MAX_LINES;
  const reach = few ? LANE / 2 : 0.5;
  const lanes = (frame: Frame) =>
    machines.map((machine) => {
      const top = frame.y(machine - reach);
      const bottom = frame.y(machine + reach);
      const depth = bottom - top;
      return (
        <g key={machine}>
          <path
            d={outline(working[machine], frame, bottom, depth)}
            fill={few ? seriesColor(machine) : MUTED}
            opacity={WORKING_OPACITY}
          />
          <path d={outline(moving[machine], frame, top, -depth)} fill={INK} />
        </g>
      );
    });
  return (
    <TimeChart
      title="Activity"
      description="For each machine, the time spent working, waiting and moving state."
      legend={LEGEND}
      height={Math.min(9, 4.5 + machines.length * 0.4)}
      y={{ names: machines.map(machineName) }}
      boxes={machines.map((machine) => ({
        x0: 0,
        x1: result.steps * dx,
        y0: machine - reach,
        y1: machine + reach,
        color: WAITING,
      }))}
      overlay={lanes}
      {...chart}
    />
  );
}
