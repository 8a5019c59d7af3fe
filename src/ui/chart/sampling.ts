import { bisectRight } from 'd3-array';
import type { Sampling } from './marks.ts';

export function xAt({ x, dx = 1 }: Sampling, index: number): number {
  return x ? x[index] : index * dx;
}

/** The last point at or before `position`, or -1. */
export function indexAt({ x, dx = 1 }: Sampling, position: number): number {
  return x ? bisectRight(x, position) - 1 : Math.floor(position / dx + 1e-9);
}

/**
 * The points worth drawing between `from` and `to`: all of them while they are few, and otherwise the least and the
 * greatest for each pixel, so that no spike is lost.
 */
export function visibleIndices(
  sampling: Sampling,
  y: ArrayLike<number>,
  from: number,
  to: number,
  pixels: number,
): number[] {
  const unordered = sampling.x && y.length <= 2 * pixels;
  const first = unordered ? 0 : Math.max(0, indexAt(sampling, from));
  const end = unordered ? y.length : Math.min(y.length, indexAt(sampling, to) + 2);
  const indices: number[] = [];
  if (end - first <= 2 * pixels) {
    for (let i = first; i < end; i++) indices.push(i);
    return indices;
  }
  for (let pixel = 1, start = first; start < end; pixel++) {
    const edge = pixel >= pixels ? end : indexAt(sampling, from + ((to - from) * pixel) / pixels) + 1;
    const stop = Math.min(end, edge);
    if (stop <= start) continue;
    let least = start;
    let greatest = start;
    for (let i = start + 1; i < stop; i++) {
      if (y[i] < y[least]) least = i;
      if (y[i] > y[greatest]) greatest = i;
    }
    if (start === first) indices.push(first);
    indices.push(Math.min(least, greatest), Math.max(least, greatest));
    // The value that is held over a stretch with no points.
    if (sampling.x || stop === end) indices.push(stop - 1);
    start = stop;
  }
  return indices;
}
