import { max, sum } from 'd3-array';
import { useAppearance } from '../../../ui/appearance.ts';
import { shorten } from '../../../ui/chart/annotations.tsx';
import { Picture, type Size } from '../../../ui/chart/Picture.tsx';
import { BAD, INK, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import type { Rect } from '../../../ui/chart/shapes.ts';
import { formatNumber } from '../../../ui/format.ts';
import { setParams } from '../../../workbench/store.ts';
import type { ClassFrame } from '../frame.ts';
import { type FederationRun, useChosenClass, useFrame } from './moment.ts';
import { ServerCard } from './ServerCard.tsx';
import { formatTime } from './words.ts';

const KEY = [
  { label: 'busy slot', color: MUTED },
  { label: 'calls waiting', color: BAD },
];

/** Equal boxes down one side, no taller than `tallest`. */
function column(count: number, left: number, width: number, height: number, tallest: number): Rect[] {
  const pitch = height / count;
  const boxHeight = Math.min(tallest, pitch - 4);
  return Array.from({ length: count }, (_, index) => ({
    left,
    top: (index + 0.5) * pitch - boxHeight / 2,
    width,
    height: boxHeight,
  }));
}

/** A ribbon for each flow, stacked at both ends. `widths` is indexed `[class][server]`, in pixels. */
function ribbons(widths: number[][], from: Rect[], to: Rect[]) {
  const middle = ({ top, height }: Rect) => top + height / 2;
  const starts = from.map((box, index) => middle(box) - sum(widths[index]) / 2);
  const ends = to.map((box, server) => middle(box) - sum(widths, (row) => row[server]) / 2);
  const [x0, x1] = [from[0].left + from[0].width, to[0].left];
  const bend = (x0 + x1) / 2;
  return widths.flatMap((row, serviceClass) =>
    row.flatMap((width, server) => {
      if (width < 0.1) return [];
      const [y0, y1] = [starts[serviceClass], ends[server]];
      starts[serviceClass] += width;
      ends[server] += width;
      const out = `M${x0} ${y0}C${bend} ${y0} ${bend} ${y1} ${x1} ${y1}`;
      const back = `v${width}C${bend} ${y1 + width} ${bend} ${y0 + width} ${x0} ${y0 + width}z`;
      return { serviceClass, server, path: out + back };
    }),
  );
}

interface ClassCardProps {
  box: Rect;
  name: string;
  routed: ClassFrame;
  /** NaN if nothing was answered. */
  response: number;
  chosen: boolean;
}

function ClassCard({ box: { top, width, height }, name, routed, response, chosen }: ClassCardProps) {
  const { scale } = useAppearance();
  const plans = routed.choice.group.map(({ plan }) => plan.name).join(', ');
  const late = response > routed.goal;
  const [inset, line] = [7 * scale, 12.5 * scale];
  const measured = Number.isNaN(response) ? '–' : formatTime(response);
  return (
    <g transform={`translate(0.5 ${top})`}>
      <rect width={width} height={height} rx={5} fill="var(--panel)" stroke={chosen ? INK : 'var(--rule)'} />
      <g transform={`translate(0 ${height / 2 - 2.5 * scale})`}>
        <text className="label" x={inset}>
          {shorten(name, width / 2 - inset, scale)}
        </text>
        <text x={width - inset} textAnchor="end">
          {shorten(plans, width / 2, scale)}
        </text>
        <text x={inset} y={line} fill={late ? BAD : MUTED}>
          {measured} {late ? '>' : 'of'} {formatTime(routed.goal)}
        </text>
      </g>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the class menu does the same by keyboard */}
      <rect
        className="target"
        data-export="omit"
        width={width}
        height={height}
        onClick={() => setParams({ class: name })}
      />
    </g>
  );
}

export function FlowMap({ scenario, result }: FederationRun) {
  const { classes, servers, queries } = scenario;
  const { series } = result;
  const { cycle, frame } = useFrame({ scenario, result });
  const chosen = useChosenClass(scenario);
  const { scale } = useAppearance();
  const calls = classes.map(({ weight }, index) => weight * queries[frame.classes[index].query].fragments.length);

  function draw({ width, height }: Size) {
    const left = column(classes.length, 0, Math.min(160 * scale, 0.33 * width), height, 44 * scale);
    const cardWidth = Math.min(230 * scale, 0.45 * width);
    const right = column(servers.length, width - cardWidth - 1, cardWidth, height, 68 * scale);
    // One scale for the whole run: the heaviest class fills its card, unless a server could then overflow its own.
    const perCall = Math.min(
      (0.7 * left[0].height) / (max(calls) as number),
      right[0].height / sum(classes, ({ weight }) => weight),
    );
    const widths = series.share.map((rows, index) => rows.map((row) => perCall * calls[index] * row[cycle]));
    const svg = (
      <>
        {ribbons(widths, left, right).map(({ serviceClass, server, path }) => (
          <path
            key={`${serviceClass} ${server}`}
            d={path}
            fill={seriesColor(server)}
            opacity={serviceClass === chosen ? 0.7 : 0.36}
          />
        ))}
        {classes.map(({ name }, index) => (
          <ClassCard
            key={name}
            box={left[index]}
            name={name}
            routed={frame.classes[index]}
            response={series.totalResponse[index][cycle] / series.answered[index][cycle]}
            chosen={index === chosen && classes.length > 1}
          />
        ))}
        {servers.map(({ name }, server) => (
          <ServerCard
            key={name}
            box={right[server]}
            {...{ scenario, result, server, cycle }}
            plans={frame.queries.flatMap(({ plans }) => plans)}
          />
        ))}
      </>
    );
    return { svg };
  }

  const routes = classes.map(
    ({ name }, index) =>
      `${name} takes ${frame.classes[index].choice.group.map(({ plan }) => plan.name).join(' and ')}`,
  );
  const merging = series.waiting[servers.length][cycle];
  return (
    <Picture
      title="Classes and servers"
      description={`${routes.join('; ')}.`}
      height={Math.max(2.2 * classes.length, 3.5 * servers.length)}
      grow={1}
      legend={KEY}
      aside={
        queries.some(({ merge, joins }) => merge > 0 || joins.length > 0) &&
        `Integrator ×${formatNumber(frame.beliefs.integratorFactor)}${merging > 0 ? `, ${formatNumber(merging)} waiting` : ''}`
      }
      draw={draw}
    />
  );
}
