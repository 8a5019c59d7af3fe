import { bisectLeft, max } from 'd3-array';
import type { Curve } from './policy.ts';

/** The never-falling sequence nearest to `values` in weighted least squares, by pooling adjacent violators. */
export function monotoneFit(values: number[], counts?: number[]): number[] {
  // A stack of pools, each with its weight and its first index. Its mean is kept at that index of `fit`.
  const fit = values.slice();
  const sizes: number[] = [];
  const starts: number[] = [];
  for (let index = 0; index < values.length; index++) {
    let mean = values[index];
    let size = counts ? counts[index] : 1;
    let start = index;
    while (starts.length > 0 && fit[starts[starts.length - 1]] > mean) {
      start = starts.pop() as number;
      const earlier = sizes.pop() as number;
      mean = (mean * size + fit[start] * earlier) / (size + earlier);
      size += earlier;
    }
    fit[start] = mean;
    sizes.push(size);
    starts.push(start);
  }
  for (let pool = 0; pool < starts.length; pool++) {
    const end = pool + 1 < starts.length ? starts[pool + 1] : fit.length;
    for (let index = starts[pool] + 1; index < end; index++) fit[index] = fit[index - 1];
  }
  return fit;
}

/** F(weight). Past the last point, F follows that point's ray from the origin. */
export function rateAt(curve: Curve, weight: number): number {
  return rateBefore(curve, bisectLeft(curve.weights, weight), weight);
}

/** F(weight), given the index of the first point that is at or past `weight`. */
export function rateBefore({ weights, rates }: Curve, next: number, weight: number): number {
  if (weights.length === 0) return 0;
  if (next === 0 || next === weights.length) {
    const nearest = Math.max(0, next - 1);
    return (rates[nearest] * weight) / weights[nearest];
  }
  const along = (weight - weights[next - 1]) / (weights[next] - weights[next - 1]);
  return rates[next - 1] + along * (rates[next] - rates[next - 1]);
}

/** A weight up to which F is 0. */
export function freeUpTo({ weights, rates }: Curve): number {
  const first = rates.findIndex((rate) => rate > 0);
  return first < 0 ? Infinity : (weights[first - 1] ?? 0);
}

/** The mean rate at each weight that any of `histories` has visited, and how many have. */
export function pool(histories: Curve[]): Curve & { counts: number[] } {
  const largest = max(histories, ({ weights }) => weights.at(-1)) ?? 0;
  const totals = Array<number>(largest + 1).fill(0);
  const visits = Array<number>(largest + 1).fill(0);
  for (const { weights, rates } of histories) {
    for (let index = 0; index < weights.length; index++) {
      totals[weights[index]] += rates[index];
      visits[weights[index]]++;
    }
  }
  const pooled: Curve & { counts: number[] } = { weights: [], rates: [], counts: [] };
  for (let weight = 0; weight <= largest; weight++) {
    if (visits[weight] === 0) continue;
    pooled.weights.push(weight);
    pooled.rates.push(totals[weight] / visits[weight]);
    pooled.counts.push(visits[weight]);
  }
  return pooled;
}
