import { range } from 'd3-array';
import { ln } from '../../../core/math.ts';
import { rateAt } from './curve.ts';
import type { Curve } from './policy.ts';

/** Blocking rates below this count as none, which also keeps their logarithms finite. */
const FLOOR = 0.001;
const ALPHA = 0.5;

/** The first whole weight at which F passes the floor, or R if it never does. */
export function knee(curve: Curve, R: number): number {
  const first = curve.rates.findIndex((rate) => rate > FLOOR);
  // F is under the floor up to the point before the first above it, and rises from there.
  let low = curve.weights[(first < 0 ? curve.weights.length : first) - 1] ?? 0;
  let high = first < 0 ? R : curve.weights[first];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (rateAt(curve, middle) > FLOOR) high = middle;
    else low = middle;
  }
  return high;
}

/** The source's distance between two curves is the largest difference between these three numbers. */
export function signature(curve: Curve, R: number): number[] {
  const s = knee(curve, R);
  const logRate = (weight: number) => ALPHA * ln(Math.max(FLOOR, rateAt(curve, weight)));
  return [ln(s), logRate(s), logRate(R)];
}

/** Complete linkage: joins the nearest two clusters while all their members are within `cut` of each other. */
export function cluster(signatures: number[][], cut: number): number[][] {
  const distance = signatures.map((a) =>
    signatures.map((b) => Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]))),
  );
  const members = signatures.map((_, j) => [j]);
  const open = range(signatures.length);

  for (;;) {
    let nearest = Infinity;
    let keep = 0;
    let absorb = 0;
    for (let a = 0; a < open.length; a++) {
      const row = distance[open[a]];
      for (let b = a + 1; b < open.length; b++) {
        if (row[open[b]] >= nearest) continue;
        nearest = row[open[b]];
        keep = open[a];
        absorb = open[b];
      }
    }
    if (nearest > cut) return open.map((j) => members[j]);

    members[keep].push(...members[absorb]);
    open.splice(open.indexOf(absorb), 1);
    for (const j of open) {
      distance[keep][j] = Math.max(distance[keep][j], distance[absorb][j]);
      distance[j][keep] = distance[keep][j];
    }
  }
}
