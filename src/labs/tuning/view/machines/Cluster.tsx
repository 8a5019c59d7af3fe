import { max, sum } from 'd3-array';
import { useAppearance } from '../../../../ui/appearance.ts';
import { Picture, type Size } from '../../../../ui/chart/Picture.tsx';
import { INK, MAX_LINES, MUTED, seriesColor } from '../../../../ui/chart/palette.ts';
import { useMoment } from '../../../../ui/chart/timeline.ts';
import { formatNumber, formatPercent } from '../../../../ui/format.ts';
import { machineName } from '../../../../workbench/machines/shapes.ts';
import type { WatchedResult } from '../../result.ts';
import { stepAxis } from '../series.ts';
import { flowsBetween } from './flows.ts';

/** Smaller moves than this share of the work are not drawn. */
const LEAST_FLOW = 5e-4;

/** Fig. 1: the state that each machine holds at the chosen step, and what moved to get there. */
export function Cluster({ result: { series, perStep } }: { result: WatchedResult }) {
  const { scale } = useAppearance();
  const step = useMoment(stepAxis(perStep.meanTime.length));
  const column = (rows: Float64Array[], at = step) => rows.map((row) => row[at]);
  const [loads, shares, times] = [column(series.load), column(series.allocation), column(series.completionTime)];
  const flows = flowsBetween(column(series.allocation, Math.max(0, step - 1)), shares).filter(
    (flow) => flow.amount >= LEAST_FLOW,
  );
  const count = shares.length;
  const full = Math.min(1, Math.max(4 / count, max(shares) as number));

  function draw({ width, height }: Size) {
    const slot = width / count;
    const labelled = slot > 54 * scale;
    const [top, bottom] = [height * 0.27, height - (labelled ? 48 : 16) * scale];
    const tank = Math.min(slot * 0.62, 110 * scale);
    const centre = (machine: number) => slot * (machine + 0.5);
    const level = (share: number) => bottom - (bottom - top) * Math.min(1, share / full);
    const svg = (
      <g textAnchor="middle">
        {shares.map((share, machine) => {
          const [x, color] = [centre(machine), seriesColor(count > MAX_LINES ? 0 : machine)];
          return (
            <g key={machineName(machine)}>
              <rect
                x={x - tank / 2}
                y={top}
                width={tank}
                height={bottom - top}
                rx={3}
                fill="var(--panel)"
                stroke="var(--edge)"
              />
              <rect
                x={x - tank / 2}
                y={level(share)}
                width={tank}
                height={bottom - level(share)}
                fill={color}
                opacity={0.55}
              />
              <path
                d={`M${x - tank * 0.6} ${level(perStep.balancedTime[step] / loads[machine])}h${1.2 * tank}`}
                stroke={INK}
                strokeDasharray="4 3"
              />
              <text className="label" x={x} y={bottom} dy="1.25em" fill={color}>
                {labelled ? `${machineName(machine)}: ${formatPercent(share, 2)}` : slot > 16 * scale && machine + 1}
              </text>
              {labelled && (
                <text y={bottom} fill={MUTED}>
                  <tspan x={x} dy="2.55em">
                    load {formatNumber(loads[machine])}
                  </tspan>
                  <tspan x={x} dy="1.3em">
                    time {formatNumber(times[machine])}
                  </tspan>
                </text>
              )}
            </g>
          );
        })}
        {flows.map(({ from, to, amount }) => {
          const side = (Math.sign(to - from) * tank) / 5 / Math.abs(to - from);
          const [x0, x1] = [centre(from) + side, centre(to) - side];
          const rise = (top - 24 * scale) * (0.45 + (0.55 * Math.abs(to - from)) / (count - 1));
          const [y, thickness] = [top - 10, 1.5 + 14 * Math.min(1, amount / full)];
          const color = seriesColor(count > MAX_LINES ? 0 : from);
          return (
            <g key={`${from} ${to}`}>
              <path
                d={`M${x0} ${top}C${x0} ${y - 1.33 * rise} ${x1} ${y - 1.33 * rise} ${x1} ${y}`}
                fill="none"
                stroke={color}
                strokeWidth={thickness}
                opacity={0.6}
              />
              <path d={`M${x1} ${top}l${-thickness / 2 - 4} -10h${thickness + 8}z`} fill={color} />
              {labelled && (
                <text className="label halo" x={(x0 + x1) / 2} y={y - rise - thickness / 2 - 2}>
                  {formatPercent(amount, 2)}
                </text>
              )}
            </g>
          );
        })}
      </g>
    );
    return { svg };
  }

  const moved = sum(flows, (flow) => flow.amount);
  const words = moved > 0 ? `${formatPercent(moved, 2)} of the state moved` : 'nothing moved';
  return (
    <Picture
      title={`State on each machine at step ${step}: ${words}`}
      legend={[{ label: 'ideal share', dash: [4, 3] }]}
      height={13}
      grow={2}
      draw={draw}
    />
  );
}
