import { max, sum } from 'd3-array';
import type { Weights } from './check-weights.ts';
import { columnByColumn, type Gain, type Loads, type Model, watchesAll } from './model.ts';
import { coveringRule, type Rule } from './quadrature.ts';

/**
 * Diagonal Q and R. Kz z is the sum, over the terms of a quadrature rule, of
 *
 *   weight (R + G'WG)^-1 G' Qi z,    W = Qe + shift Qi,
 *
 * and each solve takes O(P), because machines interact only through their mean completion time.
 */
export class DiagonalGain implements Gain {
  readonly pace: number;
  private readonly model: Model;
  private readonly leastWeight: number;
  private readonly largestErrorWeight: number;
  private readonly Qe: Float64Array;
  private readonly Qi: Float64Array;
  private readonly R: Float64Array;
  /** 1 / b */
  private readonly speed: Float64Array;
  /** R / b^2, the cost of a unit of completion time. */
  private readonly c: Float64Array;
  /** The part of a machine's completion time that the last machine's takes back out of the mean. */
  private readonly offset: Float64Array;
  /** Qi z */
  private readonly f: Float64Array;
  /** 1 / (W + c) */
  private readonly d: Float64Array;

  constructor({ model, leastWeight }: Weights, Q: Float64Array, R: Float64Array) {
    const N = R.length;
    this.pace = Math.ceil(4000 / N);
    this.model = model;
    this.leastWeight = leastWeight;
    this.Qe = model === 'incremental' ? new Float64Array(N) : Q.slice(0, N);
    this.Qi = Q.slice(-N);
    this.R = R;
    this.largestErrorWeight = max(this.Qe) as number;
    this.speed = new Float64Array(N);
    this.c = new Float64Array(N);
    this.offset = new Float64Array(N);
    this.f = new Float64Array(N);
    this.d = new Float64Array(N);
  }

  apply(loads: Loads, z: Float64Array, u: Float64Array): void {
    const { Qi, R, speed, c, offset, f } = this;
    const N = R.length;
    const lastLoad = this.model === 'exact' ? loads[N] : 0;
    let meanZ = 0;
    if (watchesAll(this.model)) for (let i = 0; i < N; i++) meanZ += z[i] / N;
    let effort = 0;
    for (let i = 0; i < N; i++) {
      speed[i] = 1 / loads[i];
      c[i] = R[i] * speed[i] * speed[i];
      offset[i] = lastLoad * speed[i];
      f[i] = Qi[i] * (z[i] - meanZ);
      effort += c[i];
      u[i] = 0;
    }
    this.addTimes(coveringRule(this.largestErrorWeight, effort, N, this.leastWeight), loads.length - N, u);
    for (let i = 0; i < N; i++) u[i] *= speed[i];
  }

  /**
   * Each term's completion times s = b u minimise the sum of W (s - m)^2 + c s^2 - 2 f (s - m), where m is their mean.
   * With multipliers lambda for that mean and nu for a u that sums to zero, and with h = 1 - offset,
   *
   *   s = d (f + W m + lambda h + nu / b).
   *
   * That leaves two equations in m and lambda, whose determinant is a sum of positive terms.
   */
  private addTimes({ shifts, weights }: Rule, unwatched: number, times: Float64Array): void {
    const { Qe, Qi, speed, c, offset, f, d } = this;
    const N = d.length;
    const sumsToZero = this.model === 'incremental';
    for (let term = 0; term < shifts.length; term++) {
      const shift = shifts[term];
      // stiffness m + coupling lambda = -pull;  coupling m - compliance lambda = drift
      let stiffness = 0;
      let coupling = unwatched;
      let compliance = 0;
      let pull = 0;
      let drift = 0;
      // How m, lambda, nu and f each change the sum of u.
      let byMean = 0;
      let byLambda = 0;
      let byNu = 0;
      let byF = 0;
      for (let i = 0; i < N; i++) {
        const W = Qe[i] + shift * Qi[i];
        const di = 1 / (W + c[i]);
        const h = 1 - offset[i];
        d[i] = di;
        stiffness += W * c[i] * di;
        coupling += (c[i] + W * offset[i]) * di;
        compliance += h * h * di;
        pull += c[i] * f[i] * di;
        drift += h * f[i] * di;
        if (sumsToZero) {
          const reach = di * speed[i];
          byMean += reach * W;
          byLambda += reach;
          byNu += reach * speed[i];
          byF += reach * f[i];
        }
      }
      if (sumsToZero) {
        stiffness += (byMean * byMean) / byNu;
        coupling += (byMean * byLambda) / byNu;
        compliance -= (byLambda * byLambda) / byNu;
        pull += (byMean * byF) / byNu;
        drift -= (byLambda * byF) / byNu;
      }
      const scale = 1 / (stiffness * compliance + coupling * coupling);
      const m = (coupling * drift - compliance * pull) * scale;
      const lambda = -(coupling * pull + stiffness * drift) * scale;
      const nu = sumsToZero ? -(byF + m * byMean + lambda * byLambda) / byNu : 0;
      const weight = weights[term];
      for (let i = 0; i < N; i++) {
        times[i] += weight * d[i] * (f[i] + (Qe[i] + shift * Qi[i]) * m + lambda * (1 - offset[i]) + nu * speed[i]);
      }
    }
  }

  /** 1/g(x) = 1 + x g(x), so z = Gu + Qi^-1 (Qe G + G'^-1 R) Kz G u. */
  invert(loads: Loads, u: Float64Array, z: Float64Array): void {
    const { Qe, Qi, R, speed, offset } = this;
    const P = loads.length;
    const lastLoad = this.model === 'exact' ? loads[P - 1] : 0;
    const timesG = (v: Float64Array): Float64Array => {
      const mean = v.reduce((total, entry, i) => total + entry * (loads[i] - lastLoad), 0) / P;
      return v.map((entry, i) => entry * loads[i] - mean);
    };
    const Gu = timesG(u);
    const v = new Float64Array(P - 1);
    this.apply(loads, Gu, v);
    const Gv = timesG(v);
    // G'^-1 = (I + h ones' / (1 + sum of offsets)) diag(1/b)
    const effort = v.map((entry, i) => R[i] * entry * speed[i]);
    const shared = sum(effort) / (1 + sum(offset));
    for (let i = 0; i < P - 1; i++) z[i] = Gu[i] + (Qe[i] * Gv[i] + effort[i] + (1 - offset[i]) * shared) / Qi[i];
  }

  matrix(loads: Loads): number[][] {
    return columnByColumn(this.R.length, (z, u) => this.apply(loads, z, u));
  }
}
