import { group, max, min, range } from 'd3-array';
import type { Size } from '../../../ui/chart/Picture.tsx';
import { INK, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import type { Pen, Shape } from '../../../ui/chart/shapes.ts';
import type { Layout, LinkKind, Links } from '../layout.ts';

/** A layout fitted to a picture. Everything is in pixels. */
export interface Placing {
  count: number;
  x(node: number): number;
  y(node: number): number;
  radius(node: number): number;
  /** The distance between neighbouring nodes. */
  unit: number;
  discs: { x: number; y: number; radius: number }[];
}

export const MOVE_COLOR = seriesColor(1);
export const LINK_COLORS: Record<LinkKind, string> = {
  short: MUTED,
  random: MUTED,
  long: seriesColor(3),
  outside: seriesColor(2),
};

const MAX_NODE_RADIUS = 15;

export function place(layout: Layout, { width, height }: Size, scale: number): Placing {
  const { clusters, nodes } = layout;
  const span = (axis: 'x' | 'y') => {
    const low = min(clusters, (disc) => disc[axis] - disc.radius) as number;
    const high = max(clusters, (disc) => disc[axis] + disc.radius) as number;
    return { length: high - low, centre: (low + high) / 2 };
  };
  const [across, down] = [span('x'), span('y')];
  const unit = Math.min((width - 4) / across.length, (height - 4) / down.length);
  const toX = (x: number) => width / 2 + unit * (x - across.centre);
  const toY = (y: number) => height / 2 + unit * (y - down.centre);
  const largest = Math.min(0.45 * unit, Math.max(MAX_NODE_RADIUS * scale, 0.2 * unit));
  const topCapacity = max(nodes.capacity) as number;
  return {
    count: layout.x.length,
    unit,
    x: (node) => toX(layout.x[node]),
    y: (node) => toY(layout.y[node]),
    radius: (node) => largest * Math.sqrt(nodes.capacity[node] / topCapacity),
    discs: clusters.map((disc) => ({ x: toX(disc.x), y: toY(disc.y), radius: unit * disc.radius })),
  };
}

function circle(pen: Pen, x: number, y: number, radius: number): void {
  pen.moveTo(x + radius, y);
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function traceNodes(at: Placing, nodes: number[], margin = 0): (pen: Pen) => void {
  return (pen) => {
    for (const node of nodes) circle(pen, at.x(node), at.y(node), at.radius(node) + margin);
  };
}

/** `ends` lists the two ends of each line, one after the other. */
export function traceLines(at: Placing, ends: number[]): (pen: Pen) => void {
  return (pen) => {
    for (let end = 0; end < ends.length; end += 2) {
      pen.moveTo(at.x(ends[end]), at.y(ends[end]));
      pen.lineTo(at.x(ends[end + 1]), at.y(ends[end + 1]));
    }
  };
}

export function clusterShape({ discs }: Placing): Shape {
  const trace = (pen: Pen) => {
    for (const { x, y, radius } of discs) circle(pen, x, y, radius);
  };
  return { trace, fill: 'var(--sunken)', opacity: 0.7 };
}

/** The more lines of a kind there are, the paler they are drawn. */
export function linkShapes(at: Placing, { ends }: Links, kinds = Object.keys(ends) as LinkKind[]): Shape[] {
  return kinds.map((kind) => ({
    trace: traceLines(at, ends[kind]),
    stroke: LINK_COLORS[kind],
    opacity: Math.max(0.1, Math.min(0.7, (kind === 'long' ? 9 : 5) / Math.sqrt(ends[kind].length + 1))),
  }));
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
