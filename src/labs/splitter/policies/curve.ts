import { bisectLeft } from 'd3-array';
import type { Curve } from './policy.ts';

/** The never-falling sequence nearest to `values` in weighted least squares, by pooling adjacent violators. */
export function monotoneFit(values: number[], counts?: number[]): number[] {
  const pools: { mean: number; count: number; start: number }[] = [];
  values.forEach((value, start) => {
    const pool = { mean: value, count: counts?.[start] ?? 1, start };
    for (let last = pools.at(-1); last && last.mean > pool.mean; last = pools.at(-1)) {
      pool.mean = (pool.mean * pool.count + last.mean * last.count) / (pool.count + last.count);
      pool.count += last.count;
      pool.start = last.start;
      pools.pop();
    }
    pools.push(pool);
  });
  const fit = [...values];
  for (const [index, { mean, start }] of pools.entries()) fit.fill(mean, start, pools[index + 1]?.start);
  return fit;
}

/** F(weight). Past the last point, F follows that point's ray from the origin. */
export function rateAt({ weights, rates }: Curve, weight: number): number {
  if (weights.length === 0) return 0;
  const next = bisectLeft(weights, weight);
  if (next === 0 || next === weights.length) {
    const nearest = Math.max(0, next - 1);
    return (rates[nearest] * weight) / weights[nearest];
  }
  const along = (weight - weights[next - 1]) / (weights[next] - weights[next - 1]);
  return rates[next - 1] + along * (rates[next] - rates[next - 1]);
}

/** The mean rate at each weight that any of `histories` has visited, and how many have. */
export function pool(histories: Curve[]): Curve & { counts: number[] } {
  const totals = new Map<number, { rate: number; count: number }>();
  for (const { weights, rates } of histories) {
    weights.forEach((weight, index) => {
      const { rate, count } = totals.get(weight) ?? { rate: 0, count: 0 };
      totals.set(weight, { rate: rate + rates[index], count: count + 1 });
    });
  }
  const sorted = [...totals].sort(([a], [b]) => a - b);
  return {
    weights: sorted.map(([weight]) => weight),
    rates: sorted.map(([, { rate, count }]) => rate / count),
    counts: sorted.map(([, { count }]) => count),
  };
}
