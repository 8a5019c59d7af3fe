import { extent, range } from 'd3-array';
import { formatNumber } from '../format.ts';
import { Chart, type ChartProps, type Pointing } from './Chart.tsx';
import { type Frame, formatTick } from './frame.ts';
import { Swatch } from './Legend.tsx';
import type { Heat } from './marks.ts';
import { indexAt } from './sampling.ts';
import { describeMoment, snap, type TimeAxis, useTimeline, useWindow } from './timeline.ts';

const MARGINS = { left: 46, right: 50 };
const BARE_MARGINS = { left: 30, right: 8 };
const MAX_READINGS = 6;

export interface TimeChartProps extends Omit<ChartProps, 'x'> {
  time: TimeAxis;
  /** Names the axis; set it on the lowest chart of a stack. */
  xLabel?: string;
}

/** Hovering reads values, a click chooses a moment and a drag zooms. */
function explore({ x, phase, frame }: Pointing, time: TimeAxis): void {
  const { brush } = useTimeline.getState();
  const hover = phase === 'leave' ? null : snap(x, time);
  if (phase === 'press') useTimeline.setState({ hover, brush: [x, x] });
  else if (phase === 'drag' && brush) useTimeline.setState({ hover, brush: [brush[0], x] });
  else if (phase === 'release' && brush) {
    const [from, to] = [snap(brush[0], time), snap(x, time)].sort((a, b) => a - b);
    const dragged = from < to && Math.abs(frame.x(x) - frame.x(brush[0])) > 8;
    useTimeline.setState(
      dragged ? { brush: null, zoom: [from, to] } : { brush: null, position: hover, playing: false },
    );
  } else useTimeline.setState({ hover, brush: null });
}

/** Follows the pointer on its own, so that the marks beneath are not drawn again. */
function Cursor({ frame: { x, top, height } }: { frame: Frame }) {
  const { position, hover, brush } = useTimeline();
  const [from, to] = x.domain();
  const rule = (at: number | null, className: string) =>
    at !== null && at >= from && at <= to && <path className={className} d={`M${x(at)} ${top}v${height}`} />;
  return (
    <g className="time-cursor" data-export="omit">
      {brush && <path className="brush" d={`M${x(brush[0])} ${top}H${x(brush[1])}v${height}H${x(brush[0])}z`} />}
      {rule(hover, 'cursor')}
      {rule(position, 'cursor chosen')}
    </g>
  );
}

/** The least and the greatest value of a heat map at one moment. */
function heatReading({ x: [from, to], columns, rows, value, format = formatNumber }: Heat, at: number): string {
  const column = Math.floor(((at - from) / (to - from)) * columns + 1e-9);
  const [low, high] = extent(range(column >= 0 && column < columns ? rows : 0), (row) => value(column, row));
  return low === undefined ? '–' : `${format(low)} to ${format(high)}`;
}

function Readout({ lines = [], heat, time, y: { format = formatNumber } }: TimeChartProps) {
  const at = useTimeline(({ hover, position }) => hover ?? position);
  if (at === null || at > time.end) return null;
  const named = lines.filter((line) => line.label).slice(0, MAX_READINGS);
  return (
    <span className="readout">
      <span>{describeMoment(at, time)}</span>
      {heat?.range && <span>{heatReading(heat, at)}</span>}
      {named.map((line, index) => {
        const value = line.y[indexAt(line, at)];
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: users' labels may repeat, and the readings hold no state
          <span key={index} title={line.label}>
            <Swatch
              color={line.color}
              marker={line.marker}
              dash={line.marker === undefined ? (line.dash ?? []) : undefined}
            />
            {Number.isFinite(value) ? format(value) : '–'}
          </span>
        );
      })}
    </span>
  );
}

/** A chart against time. All of them share one cursor and one zoom. */
export function TimeChart({ time, xLabel, overlay, aside, ...chart }: TimeChartProps) {
  const zoomed = useWindow(time);
  // Small multiples have no Show all button, so they never zoom.
  const [min, max] = chart.bare ? [0, time.end] : zoomed;
  const wholeSteps = (value: number) => (snap(value, { ...time, end: Infinity }) === value ? formatTick(value) : '');
  return (
    <Chart
      margins={chart.bare ? BARE_MARGINS : MARGINS}
      onPointer={chart.bare ? undefined : (pointing) => explore(pointing, time)}
      {...chart}
      x={{
        min,
        max: time.held ? max + (time.dx ?? 1) : max,
        label: xLabel,
        format: max - min < 10 * (time.dx ?? 1) ? wholeSteps : undefined,
      }}
      aside={
        <>
          {!chart.bare && <Readout {...chart} time={time} />}
          {aside}
        </>
      }
      overlay={(frame) => (
        <>
          {!chart.bare && <Cursor frame={frame} />}
          {overlay?.(frame)}
        </>
      )}
    />
  );
}
