import { formatNumber } from '../format.ts';
import { Chart } from './Chart.tsx';
import type { Frame } from './frame.ts';
import type { Axis, Rule } from './marks.ts';
import type { FigureProps } from './Picture.tsx';
import { INK, seriesColor } from './palette.ts';

export interface Bar {
  value: number;
  /** The ends of its whisker. */
  interval?: [number, number];
  /** A second figure, such as the median, drawn as a tick across the bar. */
  tick?: number;
}

export interface BarSeries {
  label: string;
  color?: string;
  /** One for each group; a missing bar leaves a gap. */
  bars: (Bar | undefined)[];
}

interface BarChartProps extends FigureProps {
  groups: string[];
  series: BarSeries[];
  xLabel?: string;
  y: Axis;
  rules?: Rule[];
  /** Makes every bar a button. */
  onPick?(series: number, group: number): void;
}

/** The share of each group's width that its bars fill. */
const FILL = 0.8;

export function BarChart({ groups, series, xLabel, onPick, legend = [], ...chart }: BarChartProps) {
  const width = FILL / series.length;
  const colored = series.map((one, index) => ({ ...one, color: one.color ?? seriesColor(index) }));
  const bars = colored.flatMap(({ label, color, bars }, index) =>
    bars.flatMap((bar, group) =>
      bar ? [{ ...bar, label, color, index, group, centre: group - FILL / 2 + (index + 0.5) * width }] : [],
    ),
  );
  const format = chart.y.format ?? formatNumber;

  const overlay = ({ x, y, top, height }: Frame) =>
    bars.map(({ label, index, group, centre, value, interval, tick }) => {
      const half = (x(width) - x(0)) * 0.45;
      const name = `${label}, ${groups[group]}: ${format(value)}`;
      const area = { x: x(centre) - half, y: top, width: 2 * half, height };
      const pick = () => onPick?.(index, group);
      return (
        <g key={`${index} ${group}`}>
          {interval && <path d={`M${x(centre)} ${y(interval[0])}V${y(interval[1])}`} stroke={INK} strokeWidth={1.25} />}
          {tick !== undefined && (
            <path d={`M${x(centre) - half} ${y(tick)}h${2 * half}`} stroke={INK} strokeWidth={1.5} />
          )}
          {onPick ? (
            // biome-ignore lint/a11y/useSemanticElements: SVG has no button element
            <rect
              {...area}
              className="target"
              data-export="omit"
              role="button"
              tabIndex={0}
              onClick={pick}
              onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && pick()}
            >
              <title>{name}</title>
            </rect>
          ) : (
            <rect {...area} fill="transparent" data-export="omit">
              <title>{name}</title>
            </rect>
          )}
        </g>
      );
    });

  return (
    <Chart
      {...chart}
      x={{ names: groups, label: xLabel }}
      legend={[...(series.length > 1 ? colored.map(({ label, color }) => ({ label, color })) : []), ...legend]}
      boxes={bars.flatMap(({ centre, value, color, interval = [value, value] }) => [
        { x0: centre - 0.45 * width, x1: centre + 0.45 * width, y0: 0, y1: value, color, opacity: 0.85 },
        // Has no width: it only makes the axis hold the whisker.
        { x0: centre, x1: centre, y0: interval[0], y1: interval[1], color },
      ])}
      interactive={onPick !== undefined}
      overlay={overlay}
    />
  );
}
