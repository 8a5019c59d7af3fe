import { area, curveLinear, curveStepAfter, line as d3Line } from 'd3-shape';
import type { Appearance } from '../appearance.ts';
import type { Frame, Scale } from './frame.ts';
import { heatShape } from './heat.ts';
import type { Band, Box, Dot, Line, Marks, Shade } from './marks.ts';
import { INK, MUTED, PAPER } from './palette.ts';
import { visibleIndices, xAt } from './sampling.ts';
import { type PathShape, type Pen, type Rect, type Shape, traceMarker } from './shapes.ts';

export const SHADE_OPACITY = 0.13;
export const FAINT_OPACITY = 0.2;
/** Markers stand at least this many pixels apart. */
const MARKER_GAP = 13;

const asContext = (pen: Pen) => pen as CanvasRenderingContext2D;

/** Canvases misdraw far-off coordinates, and a log scale sends 0 to infinity. */
const bounded = (pixel: number): number => Math.max(-1e5, Math.min(1e5, pixel));

/** The pixel of each value. A linear scale is applied as plain arithmetic, which is several times quicker. */
function toPixels(scale: Scale, indices: number[], valueAt: (index: number) => number): number[] {
  if ('base' in scale) return indices.map((index) => bounded(scale(valueAt(index))));
  const [[from, to], [start, end]] = [scale.domain(), scale.range()];
  const slope = (end - start) / (to - from);
  return indices.map((index) => bounded(start + (valueAt(index) - from) * slope));
}

interface Crowd {
  /** How many lines take turns to show their markers, so that lines that coincide can be told apart. */
  turns: number;
  /** How many pixels share one least and one greatest value. Among many lines, finer detail cannot be seen. */
  grain: number;
}

function lineShapes(line: Line, frame: Frame, look: Appearance, { turns, grain }: Crowd): PathShape[] {
  const { y, color = INK, marker, faint } = line;
  const [from, to] = frame.x.domain();
  const pixels = Math.ceil(frame.width / grain);
  const indices = visibleIndices(line, y, from, to, pixels);
  const count = indices.length;
  const xs = toPixels(frame.x, indices, (index) => xAt(line, index));
  const ys = toPixels(frame.y, indices, (index) => y[index]);
  const dense = count > pixels / 3;
  if (line.step && !line.x && indices.at(-1) === y.length - 1) {
    xs.push(frame.x(xAt(line, y.length)));
    ys.push(ys[count - 1]);
  }
  const path = d3Line<number>(
    (x) => x,
    (_, i) => ys[i],
  )
    .defined((x, i) => !Number.isNaN(x + ys[i]))
    .curve(line.step && (line.x || count < pixels) ? curveStepAfter : curveLinear);
  const stroke: PathShape = {
    trace: (pen) => path.context(asContext(pen))(xs),
    stroke: color,
    dash: line.dash,
    // Lines one device pixel wide draw several times faster.
    width: dense ? 1 / devicePixelRatio : faint ? 5 : line.dash ? 1.25 : 1.75,
    opacity: faint ? FAINT_OPACITY : 1,
  };
  if (faint) return [stroke];
  const shapes = [stroke, ...offScaleShapes(xs, ys, frame, color)];
  if (marker !== undefined) {
    const gap = (dense ? 2 : 1) * MARKER_GAP * look.scale;
    const stride = (count > 3 * turns ? turns : 1) * Math.ceil((count * gap) / frame.width);
    const size = 34 * look.scale * look.lineWeight;
    const trace = (pen: Pen) => {
      for (let i = Math.floor(((marker % turns) * stride) / turns); i < count; i += stride)
        if (!Number.isNaN(ys[i])) traceMarker(pen, marker, size, xs[i], ys[i]);
    };
    shapes.push({ trace, stroke: color, fill: PAPER, width: 1.25 });
  }
  return shapes;
}

/** Arrowheads at the edge where values leave the scale. */
function offScaleShapes(xs: number[], ys: number[], { top, height }: Frame, fill: string): PathShape[] {
  const sideOf = (py: number) => (py < top - 1 ? -1 : py > top + height + 1 ? 1 : 0);
  const trace = (pen: Pen) => {
    let last = -Infinity;
    for (const [i, px] of xs.entries()) {
      const side = sideOf(ys[i]);
      if (side === 0 || Math.abs(px - last) < MARKER_GAP) continue;
      const edge = side < 0 ? top : top + height;
      last = px;
      pen.moveTo(px, edge + 5 * side);
      pen.lineTo(px - 4, edge - side);
      pen.lineTo(px + 4, edge - side);
      pen.closePath();
    }
  };
  return ys.some(sideOf) ? [{ trace, fill }] : [];
}

function bandShape(band: Band, frame: Frame): PathShape {
  const [from, to] = frame.x.domain();
  const path = area<number>()
    .defined((i) => !Number.isNaN(band.low[i] + band.high[i]))
    .x((i) => bounded(frame.x(xAt(band, i))))
    .y0((i) => bounded(frame.y(band.low[i])))
    .y1((i) => bounded(frame.y(band.high[i])))
    .curve(band.step ? curveStepAfter : curveLinear);
  const indices = visibleIndices(band, band.high, from, to, Math.ceil(frame.width));
  return { trace: (pen) => path.context(asContext(pen))(indices), fill: band.color ?? MUTED, opacity: FAINT_OPACITY };
}

function shadeShape({ spans, color, strip }: Shade, frame: Frame): PathShape {
  const trace = (pen: Pen) => {
    let covered = frame.left;
    let coveredTo = -Infinity;
    for (const [from, to] of spans) {
      // Of 100,000 spans, most lie in a pixel that is already shaded.
      if (to < coveredTo) continue;
      const left = Math.max(covered, Math.round(frame.x(from)));
      const right = Math.min(frame.left + frame.width, frame.x(to));
      if (right <= left) continue;
      covered = Math.max(Math.round(right), left + 1);
      coveredTo = frame.x.invert(covered);
      pen.rect(left, strip ? frame.top - 5 : frame.top, covered - left, strip ? 4 : frame.height);
    }
  };
  return { trace, blocks: true, fill: color, opacity: strip ? 1 : SHADE_OPACITY };
}

function boxShape({ x0, x1, y0, y1, color, opacity }: Box, { x, y }: Frame): PathShape {
  const [left, right] = [bounded(x(x0)), bounded(x(x1))];
  return { trace: (pen) => pen.rect(left, y(y0), right - left, y(y1) - y(y0)), fill: color, opacity };
}

function dotShape(
  { x, y, color = INK, marker = 0, area = 40, hollow }: Dot,
  frame: Frame,
  look: Appearance,
): PathShape {
  const trace = (pen: Pen) => traceMarker(pen, marker, area * look.scale, bounded(frame.x(x)), bounded(frame.y(y)));
  return hollow ? { trace, stroke: color, width: 1.4 } : { trace, fill: color, stroke: PAPER, width: 0.5 };
}

export function drawMarks(marks: Marks, frame: Frame, look: Appearance): Shape[] {
  const { lines = [], bands = [], dots = [], boxes = [], shades = [], heat } = marks;
  const turns = lines.filter((line) => line.marker !== undefined).length;
  const drawn = lines.map((line) => lineShapes(line, frame, look, { turns, grain: lines.length > 8 ? 3 : 1 }));
  const within =
    (margin: number, beneath = 8) =>
    (shape: PathShape): PathShape => {
      const clip: Rect = {
        left: frame.left - margin,
        top: frame.top - 8,
        width: frame.width + 2 * margin,
        height: frame.height + 8 + beneath,
      };
      return { ...shape, clip };
    };
  return [
    ...(heat ? [heatShape(heat, frame, look)] : []),
    ...shades.map((shade) => shadeShape(shade, frame)),
    ...[...bands.map((band) => bandShape(band, frame)), ...boxes.map((box) => boxShape(box, frame))].map(within(0)),
    ...drawn.map(([path]) => path).map(within(5 * look.lineWeight, 3 * look.lineWeight)),
    ...drawn.flatMap(([, ...over]) => over).map(within(5 * look.lineWeight)),
    ...dots.filter((dot) => !Number.isNaN(dot.x + dot.y)).map((dot) => within(6)(dotShape(dot, frame, look))),
  ];
}
