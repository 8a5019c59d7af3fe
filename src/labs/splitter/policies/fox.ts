import { sum } from 'd3-array';
import { freeUpTo, rateBefore } from './curve.ts';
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
  const beats = (a: number, b: number): boolean => {
    if (nextCost[a] !== nextCost[b]) return nextCost[a] < nextCost[b];
    return nextTie[a] !== nextTie[b] ? nextTie[a] < nextTie[b] : a < b;
  };

  // A knockout tournament: connection j enters at node N + j, node k is won from 2k and 2k + 1, and node 1 is the final.
  const winners = new Int32Array(2 * N);
  const play = (node: number) => {
    const a = winners[2 * node];
    const b = winners[2 * node + 1];
    winners[node] = beats(a, b) ? a : b;
  };
  let left = total;
  for (let j = 0; j < N; j++) {
    left -= lower[j];
    priceNextUnit(j);
    winners[N + j] = j;
  }
  for (let node = N - 1; node > 0; node--) play(node);

  for (; left > 0; left--) {
    const best = winners[1];
    weights[best]++;
    priceNextUnit(best);
    for (let node = (N + best) >> 1; node > 0; node >>= 1) play(node);
  }
  return weights;
}

/** The weights, each from 1 to `growth` times its old value, that minimise the worst predicted blocking rate. */
export function weightsForCurves(curves: Curve[], old: number[], growth: number, total: number): number[] {
  // Each connection is asked about ever larger weights, so its place on its curve only moves forward.
  const places = new Int32Array(curves.length);
  function cost(j: number, weight: number): number {
    const { weights } = curves[j];
    while (places[j] < weights.length && weights[places[j]] < weight) places[j]++;
    return rateBefore(curves[j], places[j], weight);
  }
  return fox({
    total,
    // Units that cost nothing and were held before are the first to be given, so the search can start after them.
    lower: old.map((weight, j) => Math.max(1, Math.min(weight, freeUpTo(curves[j])))),
    upper: old.map((weight) => Math.ceil(growth * weight)),
    cost,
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
