import { range } from 'd3-array';
import { useAppearance } from '../../../ui/appearance.ts';
import { shorten } from '../../../ui/chart/annotations.tsx';
import { BAD, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import type { Rect } from '../../../ui/chart/shapes.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { Plan } from '../plans.ts';
import type { FederationRun } from './moment.ts';

/** A server with more slots than this is drawn with each square standing for several. */
const MAX_SQUARES = 8;

interface ServerCardProps extends FederationRun {
  box: Rect;
  server: number;
  cycle: number;
  /** Those that exist in this cycle. They show which tables the server holds. */
  plans: Plan[];
}

/** A server's name and data, its slots with a tick for each waiting call, and what the controller believes of it. */
export function ServerCard({ scenario, result: { series }, box, server, cycle, plans }: ServerCardProps) {
  const { scale } = useAppearance();
  const { name, slots } = scenario.servers[server];
  const at = (rows: Float64Array[]) => rows[server][cycle];
  const [waiting, load, enabled, believedUp] = [series.waiting, series.load, series.enabled, series.believedUp].map(at);
  const color = enabled ? seriesColor(server) : MUTED;
  const inset = 8 * scale;
  const room = box.width - 2 * inset;

  const held = scenario.tables.filter(
    ({ replicas }, table) =>
      replicas.includes(name) ||
      plans.some(({ parts }) => parts.some((part) => part.table === table && part.server === server)),
  );
  const squares = Math.min(slots, MAX_SQUARES);
  const filled = Math.ceil((at(series.busy) * squares) / slots);
  const [side, pitch, tickPitch] = [8 * scale, 10 * scale, 3 * scale];
  const queueStart = squares * pitch + tickPitch;
  const ticks = Math.min(waiting, Math.floor((room - queueStart) / tickPitch));
  const factor = `×${formatNumber(at(series.factor) * at(series.reliability))}`;
  const state = !enabled
    ? 'down'
    : waiting > 0
      ? `${formatNumber(waiting)} waiting`
      : load !== 1
        ? `load ${formatNumber(load)}`
        : '';

  return (
    <g transform={`translate(${box.left} ${box.top})`}>
      <rect
        width={box.width}
        height={box.height}
        rx={5}
        fill="var(--panel)"
        stroke={color}
        strokeDasharray={enabled ? undefined : '4 3'}
      />
      <g transform={`translate(${inset} ${box.height / 2})`}>
        <text className="label" y={-10 * scale} fill={color}>
          {shorten(name, room / 2, scale)}
        </text>
        <text x={room} y={-10 * scale} textAnchor="end" fill={MUTED}>
          {shorten(held.map((table) => table.name).join(', ') || 'no data', room / 2, scale)}
        </text>
        {range(squares).map((slot) => (
          <rect
            key={slot}
            x={slot * pitch}
            y={-side / 2}
            width={side}
            height={side}
            rx={1.5}
            stroke={color}
            fill={slot < filled ? color : 'none'}
          />
        ))}
        <path
          d={range(ticks)
            .map((tick) => `M${queueStart + tick * tickPitch} ${-side / 2}v${side}`)
            .join('')}
          stroke={BAD}
          strokeWidth={1.5 * scale}
        />
        <text y={18 * scale} fill={MUTED}>
          {believedUp ? `${room > 170 * scale ? 'cost ' : ''}${factor}` : 'avoided'}
        </text>
        <text x={room} y={18 * scale} textAnchor="end" fill={!enabled || waiting > 0 ? BAD : undefined}>
          {state}
        </text>
      </g>
    </g>
  );
}
