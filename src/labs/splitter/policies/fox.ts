import { sum } from 'd3-array';
import { rateAt } from './curve.ts';
import type { Curve } from './policy.ts';

export interface Allocation {
  total: number;
  lower: number[];
  upper?: number[];
  /** F_j(w). The answer is exact only if no F_j ever falls. */
  cost(j: number, weight: number): number;
  /** Among equal costs, the unit goes where this is least. */
  tieBreak?(j: number, weight: number): number;
}

/** Fox's algorithm: whole weights within bounds that sum to `total` and minimise max F_j(w_j). */
export function fox({ total, lower, upper, cost, tieBreak }: Allocation): number[] {
  const N = lower.length;
  const weights = [...lower];
  const nextCost = new Float64Array(N);
  const nextTie = new Float64Array(N);
  const priceNextUnit = (j: number) => {
    const weight = weights[j] + 1;
    nextCost[j] = upper && weight > upper[j] ? Infinity : cost(j, weight);
    nextTie[j] = tieBreak?.(j, weight) ?? 0;
  };

  let left = total;
  for (let j = 0; j < N; j++) {
    left -= lower[j];
    priceNextUnit(j);
  }
  for (; left > 0; left--) {
    let best = 0;
    for (let j = 1; j < N; j++) {
      if (nextCost[j] < nextCost[best] || (nextCost[j] === nextCost[best] && nextTie[j] < nextTie[best])) best = j;
    }
    weights[best]++;
    priceNextUnit(best);
  }
  return weights;
}

/** The weights, each from 1 to `growth` times its old value, that minimise the worst predicted blocking rate. */
export function weightsForCurves(curves: Curve[], old: number[], growth: number, total: number): number[] {
  return fox({
    total,
    lower: old.map(() => 1),
    upper: old.map((weight) => Math.ceil(growth * weight)),
    cost: (j, weight) => rateAt(curves[j], weight),
    // F is often 0 for many connections; they then keep their proportions.
    tieBreak: (j, weight) => weight / (old[j] + 0.5),
  });
}

/** The whole weights, each at least 1, that least overload any worker of these speeds. */
export function weightsFor(speeds: number[], total: number): number[] {
  // No optimal weight is below the worker's share of what is left once each has had one unit, so start there.
  const scale = (total - speeds.length) / sum(speeds);
  const lower = speeds.map((speed) => Math.max(1, Math.floor(speed * scale)));
  return fox({ total, lower, cost: (j, weight) => weight / speeds[j] });
}

export function equalWeights(count: number, total: number): number[] {
  return weightsFor(Array(count).fill(1), total);
}
