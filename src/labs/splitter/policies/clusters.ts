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

const distanceBetween = (a: number[], b: number[]): number =>
  Math.max(Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1]), Math.abs(a[2] - b[2]));

/** Complete linkage: joins the nearest two clusters while all their members are within `cut` of each other. */
export function cluster(signatures: number[][], cut: number): number[][] {
  const N = signatures.length;
  const distance = new Float64Array(N * N);
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < i; j++) {
      distance[i * N + j] = distanceBetween(signatures[i], signatures[j]);
      distance[j * N + i] = distance[i * N + j];
    }
  }
  const members = signatures.map((_, j) => [j]);
  const open = range(N);

  // For each open cluster, the nearest of those after it. Joins only lengthen distances, so most of these stay true.
  const partner = new Int32Array(N);
  const gap = new Float64Array(N);
  function findPartner(place: number): void {
    const i = open[place];
    gap[i] = Infinity;
    for (let later = place + 1; later < open.length; later++) {
      if (distance[i * N + open[later]] >= gap[i]) continue;
      gap[i] = distance[i * N + open[later]];
      partner[i] = open[later];
    }
  }
  for (let place = 0; place < N; place++) findPartner(place);

  for (;;) {
    let keep = open[0];
    for (const i of open) if (gap[i] < gap[keep]) keep = i;
    if (gap[keep] > cut) return open.map((j) => members[j]);

    const absorb = partner[keep];
    members[keep].push(...members[absorb]);
    open.splice(open.indexOf(absorb), 1);
    for (const j of open) {
      distance[keep * N + j] = Math.max(distance[keep * N + j], distance[absorb * N + j]);
      distance[j * N + keep] = distance[keep * N + j];
    }
    for (let place = 0; place < open.length; place++) {
      const old = partner[open[place]];
      if (old === keep || old === absorb) findPartner(place);
    }
  }
}
