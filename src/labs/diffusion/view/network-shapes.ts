import { group, max, min, range } from 'd3-array';
import type { Appearance } from '../../../ui/appearance.ts';
import type { Size } from '../../../ui/chart/Picture.tsx';
import { INK, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import type { Pen, Shape } from '../../../ui/chart/shapes.ts';
import type { Layout } from '../layout.ts';
import type { LinkKind, Links } from '../links.ts';

/** A layout fitted to a picture. Everything is in pixels. */
export interface Placing {
  count: number;
  height: number;
  x(node: number): number;
  y(node: number): number;
  radius(node: number): number;
  /** Whether a node sits in the upper part of its cluster. */
  isHigh(node: number): boolean;
  /** The distance between neighbouring nodes. */
  unit: number;
  /** The line width that comes out as one device pixel. */
  hairline: number;
  discs: { x: number; y: number; radius: number }[];
}

export const MOVE_COLOR = seriesColor(1);
export const LINK_COLORS: Record<LinkKind, string> = {
  short: MUTED,
  random: MUTED,
  long: seriesColor(3),
  outside: seriesColor(2),
};

export const LINK_NAMES: Record<LinkKind, string> = {
  short: 'short link',
  random: 'link',
  long: 'long link',
  outside: 'outside link',
};

const MAX_NODE_RADIUS = 15;
const MAX_WIDE_LINES = 150;
const MAX_SPREAD = 1.6;

export function place(layout: Layout, { width, height }: Size, { scale, lineWeight }: Appearance): Placing {
  const { clusters, nodes } = layout;
  const span = (axis: 'x' | 'y') => {
    const low = min(clusters, (disc) => disc[axis] - disc.radius) as number;
    const high = max(clusters, (disc) => disc[axis] + disc.radius) as number;
    return { length: high - low, centre: (low + high) / 2 };
  };
  const [across, down] = [span('x'), span('y')];
  const unit = Math.min((width - 4) / across.length, (height - 4) / down.length);
  // Spare width moves the clusters apart, without changing their shape.
  const spread = Math.min(MAX_SPREAD, (width - 4) / (unit * across.length));
  const toX = (x: number) => width / 2 + spread * unit * (x - across.centre);
  const discOf = (node: number) => clusters[layout.clusterOf[node]];
  const toY = (y: number) => height / 2 + unit * (y - down.centre);
  const largest = Math.min(0.45 * unit, Math.max(MAX_NODE_RADIUS * scale, 0.2 * unit));
  const topCapacity = max(nodes.capacity) as number;
  const xs = layout.x.map((x, node) => toX(discOf(node).x) + unit * (x - discOf(node).x));
  const ys = layout.y.map(toY);
  return {
    count: layout.x.length,
    height,
    unit,
    hairline: 1 / (devicePixelRatio * lineWeight),
    x: (node) => xs[node],
    y: (node) => ys[node],
    isHigh: (node) => layout.y[node] < discOf(node).y - 0.25,
    radius: (node) => largest * Math.sqrt(nodes.capacity[node] / topCapacity),
    discs: clusters.map((disc) => ({ x: toX(disc.x), y: toY(disc.y), radius: unit * disc.radius })),
  };
}

function circle(pen: Pen, x: number, y: number, radius: number): void {
  // At this size a square looks the same, and paints several times faster.
  if (radius < 1.25) {
    pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    return;
  }
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceNodes(at: Placing, nodes: number[], margin = 0): (pen: Pen) => void {
  return (pen) => {
    for (const node of nodes) circle(pen, at.x(node), at.y(node), at.radius(node) + margin);
  };
}

/** `ends` lists the two ends of each line, one after the other. The more there are, the paler they are drawn. */
export function lineShape(at: Placing, ends: number[], stroke: string, strength = 1): Shape {
  const trace = (pen: Pen) => {
    for (let end = 0; end < ends.length; end += 2) {
      pen.moveTo(at.x(ends[end]), at.y(ends[end]));
      pen.lineTo(at.x(ends[end + 1]), at.y(ends[end + 1]));
    }
  };
  const opacity = Math.min(1, strength * Math.min(0.7, 4.5 / Math.sqrt(ends.length + 1)));
  // A canvas works out every crossing of wider lines, which takes far too long when there are many.
  return { trace, stroke, opacity, width: ends.length > 2 * MAX_WIDE_LINES ? at.hairline : 1 };
}

export function clusterShape({ discs }: Placing): Shape {
  const trace = (pen: Pen) => {
    for (const { x, y, radius } of discs) circle(pen, x, y, radius);
  };
  return { trace, fill: 'var(--sunken)', opacity: 0.7 };
}

export function linkShapes(at: Placing, { ends }: Links, kinds = Object.keys(ends) as LinkKind[]): Shape[] {
  return kinds.map((kind) => lineShape(at, ends[kind], LINK_COLORS[kind]));
}

/** One shape for each colour, which paints far faster than one for each node. */
export function nodeShapes(at: Placing, colorOf: (node: number) => string): Shape[] {
  const outline = at.unit > 7 ? { stroke: 'var(--edge)' } : {};
  return Array.from(group(range(at.count), colorOf), ([fill, nodes]) => ({
    trace: traceNodes(at, nodes),
    fill,
    ...outline,
  }));
}

/** Rings the masters. A cluster of one leads nobody, so it is left plain. */
export function masterShape(at: Placing, { clusters }: Layout): Shape {
  const masters = clusters.filter(({ members }) => members.length > 1).map(({ master }) => master);
  return { trace: traceNodes(at, masters), stroke: INK, width: at.unit > 15 ? 2 : 1 };
}
