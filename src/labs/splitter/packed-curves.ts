import { cumsum } from 'd3-array';
import type { Curve } from './policies/policy.ts';

/** Curves end to end. Thousands of small arrays would stall the page as they arrive from a worker. */
export interface PackedCurves {
  ends: Float64Array;
  weights: Uint16Array;
  rates: Float32Array;
}

export function packCurves(curves: Curve[]): PackedCurves {
  const ends = cumsum(curves, ({ weights }) => weights.length);
  const size = ends.at(-1) ?? 0;
  const packed = { ends, weights: new Uint16Array(size), rates: new Float32Array(size) };
  for (const [j, { weights, rates }] of curves.entries()) {
    packed.weights.set(weights, ends[j] - weights.length);
    packed.rates.set(rates, ends[j] - weights.length);
  }
  return packed;
}

export function unpackCurves({ ends, weights, rates }: PackedCurves): Curve[] {
  return Array.from(ends, (end, j) => ({
    weights: [...weights.subarray(ends[j - 1] ?? 0, end)],
    rates: [...rates.subarray(ends[j - 1] ?? 0, end)],
  }));
}
