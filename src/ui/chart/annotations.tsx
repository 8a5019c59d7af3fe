import type { Frame, Tick } from './frame.ts';
import type { Line, Marks } from './marks.ts';
import { INK, MUTED } from './palette.ts';
import { indexAt } from './sampling.ts';

/** The mean width of a character of chart text, and a line's height, at the usual type size. */
export const CHARACTER = 6.4;
const LINE_HEIGHT = 12;

/** Cuts text short to fit `pixels`. */
export function shorten(text: string, pixels: number, scale = 1): string {
  const room = Math.max(2, Math.floor(pixels / (CHARACTER * scale)));
  return text.length > room ? `${[...text].slice(0, room - 1).join('')}…` : text;
}

interface AxesProps {
  frame: Frame;
  xTicks: Tick[];
  yTicks: Tick[];
  xLabel?: string;
  yLabel?: string;
  /** The pixels to the right of the plot. */
  room: number;
  scale: number;
}

export function Axes({ frame, xTicks, yTicks, xLabel, yLabel, room, scale }: AxesProps) {
  const { x, y, left, top, width, height } = frame;
  const bottom = top + height;
  const rightmost = (text: string) => left + width + room - (CHARACTER * scale * text.length) / 2;
  return (
    <g className="axes">
      <path
        className="baseline"
        d={`M${left} ${bottom + 0.5}h${width}${xTicks.map(({ value }) => `M${x(value)} ${bottom}v4`).join('')}`}
      />
      {xTicks.map(({ value, text }) => (
        <text key={value} x={Math.min(x(value), rightmost(text))} y={bottom + 4} dy="1.05em" textAnchor="middle">
          {text}
        </text>
      ))}
      {yTicks.map(({ value, text }) => (
        <text key={value} x={left - 7} y={y(value)} dy="0.34em" textAnchor="end">
          {shorten(text, left, scale)}
        </text>
      ))}
      {xLabel && (
        <text x={left + width / 2} y={bottom + 4} dy="2.3em" textAnchor="middle">
          {xLabel}
        </text>
      )}
      {yLabel && (
        <text transform={`translate(0 ${top + height / 2}) rotate(-90)`} dy="0.9em" textAnchor="middle">
          {shorten(yLabel, height + 30, scale)}
        </text>
      )}
    </g>
  );
}

/** Moves sorted positions apart by `gap`, within `low` and `high`. */
function spreadOut(positions: number[], gap: number, low: number, high: number): number[] {
  const spread = [...positions];
  for (let i = 0; i < spread.length; i++) spread[i] = Math.max(spread[i], i === 0 ? low : spread[i - 1] + gap);
  const drift = spread.reduce((sum, position, i) => sum + position - positions[i], 0) / spread.length;
  const crowded = (spread.at(-1) as number) - spread[0] <= gap * (spread.length - 1) + 1e-6;
  const lift = crowded ? Math.min(drift, spread[0] - low) : 0;
  for (let i = spread.length - 1; i >= 0; i--)
    spread[i] = Math.min(spread[i] - lift, i === spread.length - 1 ? high : spread[i + 1] - gap);
  return spread;
}

function lastValue(line: Line, frame: Frame): number {
  let index = Math.min(line.y.length - 1, indexAt(line, frame.x.domain()[1]));
  while (index > 0 && Number.isNaN(line.y[index])) index--;
  return line.y[index];
}

/** Each line's name beside its end. Where they cannot all fit, none is shown. */
export function EndLabels({ lines, frame, room, scale }: { lines: Line[]; frame: Frame; room: number; scale: number }) {
  const ends = lines
    .filter((line) => line.label)
    .map((line, key) => ({ line, key, y: Math.min(frame.y(lastValue(line, frame)), frame.top + frame.height) }))
    .filter((end) => !Number.isNaN(end.y))
    .sort((a, b) => Math.round(a.y) - Math.round(b.y));
  const gap = LINE_HEIGHT * scale;
  if (ends.length * gap > frame.height + gap || room < 3 * CHARACTER * scale) return null;
  const heights = spreadOut(
    ends.map((end) => end.y),
    gap,
    frame.top,
    frame.top + frame.height - 3 * scale,
  );
  return ends.map(({ line, key }, i) => (
    <text
      key={key}
      className="label"
      x={frame.left + frame.width + 8}
      y={heights[i]}
      dy="0.34em"
      fill={line.color ?? INK}
    >
      {shorten(line.label as string, room - 6, scale)}
    </text>
  ));
}

/** Rules, and the names of dots. */
export function Notes({ marks: { rules = [], dots = [] }, frame }: { marks: Marks; frame: Frame }) {
  const { left, top, width, height } = frame;
  const inside = (px: number, py: number) =>
    px >= left - 1 && px <= left + width + 1 && py >= top - 1 && py <= top + height + 1;
  const notes = [
    ...rules.map(({ x, y, label, color = MUTED }) =>
      x === undefined
        ? { px: left, py: frame.y(y as number), dy: -4, path: `h${width}`, label, color }
        : { px: frame.x(x), py: top, dy: 10, path: `v${height}`, label, color },
    ),
    ...dots
      .filter((dot) => dot.label)
      .map(({ x, y, label, color = INK }) => ({ px: frame.x(x), py: frame.y(y), dy: -6, path: '', label, color })),
  ];
  return notes
    .map((note, key) => ({ ...note, key, flip: note.px > left + width * 0.7 }))
    .filter(({ px, py }) => inside(px, py))
    .map(({ key, px, py, dy, path, label, color, flip }) => (
      <g key={key}>
        {path && <path d={`M${px} ${py}${path}`} stroke={color} strokeDasharray="4 3" />}
        <text
          className="label halo"
          x={px + (flip ? -6 : 6)}
          y={Math.max(top + 6, py + dy)}
          textAnchor={flip ? 'end' : 'start'}
          fill={color}
        >
          {label}
        </text>
      </g>
    ));
}
