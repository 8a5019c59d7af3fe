import { max, sum } from 'd3-array';
import { tooFarApart, type Weights } from './check-weights.ts';
import { type Method, type Model, watchesAll } from './model.ts';
import { coveringRule, type Term } from './quadrature.ts';

interface Machine {
  Qe: number;
  Qi: number;
  R: number;
  /** 1 / b */
  speed: number;
  /** R / b^2, the cost of a unit of completion time. */
  c: number;
  /** In the exact model, how far the last machine's completion time falls when this one's rises by 1. Otherwise 0. */
  offset: number;
  /** Qi z */
  f: number;
}

/** One term's solution. */
interface Multipliers {
  m: number;
  lambda: number;
  nu: number;
}

/**
 * Diagonal Q and R. Kz z is the sum, over the terms of a quadrature rule, of
 *
 *   weight (R + G'WG)^-1 G' Qi z,    W = Qe + shift Qi,
 *
 * and each solve takes O(P), because machines interact only through their mean completion time, m. A term's completion
 * times s = b u minimise the sum of W (s - m)^2 + c s^2 - 2 f (s - m). With multipliers lambda for the definition of m,
 * and nu for a u that must sum to zero,
 *
 *   s = (f + W m + lambda (1 - offset) + nu / b) / (W + c).
 */
export class DiagonalMethod implements Method {
  readonly pace: number;
  private readonly model: Model;
  private readonly leastWeight: number;
  private readonly largestErrorWeight: number;
  protected readonly machines: Machine[] = [];
  protected rule: Term[] = [];
  private readonly solutions: Multipliers[] = [];

  constructor({ model, leastWeight, size }: Weights, Q: Float64Array, R: Float64Array) {
    this.pace = Math.ceil(4000 / size);
    this.model = model;
    this.leastWeight = leastWeight;
    for (let i = 0; i < size; i++) {
      const Qe = model === 'incremental' ? 0 : Q[i];
      this.machines.push({ Qe, Qi: Q[Q.length - size + i], R: R[i], speed: 0, c: 0, offset: 0, f: 0 });
    }
    this.largestErrorWeight = max(this.machines, ({ Qe }) => Qe) as number;
  }

  design(loads: Float64Array): void {
    const { machines } = this;
    const lastLoad = this.model === 'exact' ? loads[machines.length] : 0;
    let effort = 0;
    for (let i = 0; i < machines.length; i++) {
      const machine = machines[i];
      machine.speed = 1 / loads[i];
      machine.c = machine.R * machine.speed * machine.speed;
      machine.offset = lastLoad * machine.speed;
      effort += machine.c;
    }
    this.rule = this.chooseRule(effort);
  }

  protected chooseRule(effort: number): Term[] {
    return coveringRule(this.largestErrorWeight, effort, this.machines.length, this.leastWeight);
  }

  multiply(z: Float64Array, u: Float64Array): void {
    const { machines, rule, solutions } = this;
    const all = watchesAll(this.model);
    let meanZ = 0;
    if (all) for (let i = 0; i < machines.length; i++) meanZ += z[i] / machines.length;
    for (let i = 0; i < machines.length; i++) machines[i].f = machines[i].Qi * (z[i] - meanZ);
    while (solutions.length < rule.length) solutions.push({ m: 0, lambda: 0, nu: 0 });
    solveTerms(machines, rule, solutions, all ? 0 : 1, this.model === 'incremental');
    for (let i = 0; i < machines.length; i++) {
      const { Qe, Qi, c, f, offset, speed } = machines[i];
      let time = 0;
      for (let term = 0; term < rule.length; term++) {
        const { shift, weight } = rule[term];
        const { m, lambda, nu } = solutions[term];
        const W = Qe + shift * Qi;
        time += (weight * (f + W * m + lambda * (1 - offset) + nu * speed)) / (W + c);
      }
      if (!Number.isFinite(time)) throw tooFarApart();
      u[i] = time * speed;
    }
  }

  /** 1/g(x) = 1 + x g(x), so z = Gu + Qi^-1 (Qe G + G'^-1 R) Kz G u. */
  invert(loads: Float64Array, u: Float64Array, z: Float64Array): void {
    const { machines } = this;
    const timesG = (v: Float64Array): Float64Array => {
      const mean = sum(machines, ({ offset }, i) => v[i] * loads[i] * (1 - offset)) / loads.length;
      return v.map((entry, i) => entry * loads[i] - mean);
    };
    const Gu = timesG(u);
    const v = new Float64Array(machines.length);
    this.multiply(Gu, v);
    const Gv = timesG(v);
    // G'^-1 = (I + (1 - offset) ones' / (1 + sum of offsets)) diag(1/b)
    const effort = machines.map(({ R, speed }, i) => R * v[i] * speed);
    const shared = sum(effort) / (1 + sum(machines, ({ offset }) => offset));
    for (const [i, { Qe, Qi, offset }] of machines.entries()) {
      z[i] = Gu[i] + (Qe * Gv[i] + effort[i] + (1 - offset) * shared) / Qi;
    }
  }
}

/**
 * Finds each term's multipliers from two equations whose determinant is a sum of positive terms:
 *
 *   stiffness m + coupling lambda = -pull,    coupling m - compliance lambda = drift.
 */
function solveTerms(
  machines: Machine[],
  rule: Term[],
  solutions: Multipliers[],
  unwatched: number,
  sumsToZero: boolean,
): void {
  for (let term = 0; term < rule.length; term++) {
    const { shift } = rule[term];
    let stiffness = 0;
    let coupling = 0;
    let compliance = 0;
    let pull = 0;
    let drift = 0;
    for (let i = 0; i < machines.length; i++) {
      const { Qe, Qi, c, f, offset } = machines[i];
      const W = Qe + shift * Qi;
      const d = 1 / (W + c);
      const cd = c * d;
      const hd = (1 - offset) * d;
      stiffness += W * cd;
      coupling += cd + W * offset * d;
      compliance += (1 - offset) * hd;
      pull += f * cd;
      drift += f * hd;
    }
    coupling += unwatched;
    const nu = sumsToZero ? solveForNu(machines, shift) : null;
    if (nu) {
      stiffness += nu.leverage * nu.perM * nu.perM;
      coupling += nu.leverage * nu.perM * nu.perLambda;
      compliance -= nu.leverage * nu.perLambda * nu.perLambda;
      pull += nu.leverage * nu.perM * nu.base;
      drift -= nu.leverage * nu.perLambda * nu.base;
    }
    const scale = 1 / (stiffness * compliance + coupling * coupling);
    const solution = solutions[term];
    solution.m = (coupling * drift - compliance * pull) * scale;
    solution.lambda = -(coupling * pull + stiffness * drift) * scale;
    if (nu) solution.nu = nu.base + nu.perM * solution.m + nu.perLambda * solution.lambda;
  }
}

/** The nu = base + perM m + perLambda lambda that makes u sum to zero. `leverage` is the change in that sum for a unit of nu. */
function solveForNu(machines: Machine[], shift: number) {
  let leverage = 0;
  let byF = 0;
  let byM = 0;
  let byLambda = 0;
  for (let i = 0; i < machines.length; i++) {
    const { Qe, Qi, c, f, speed } = machines[i];
    const W = Qe + shift * Qi;
    const reach = speed / (W + c);
    leverage += reach * speed;
    byF += reach * f;
    byM += reach * W;
    byLambda += reach;
  }
  return { leverage, base: -byF / leverage, perM: -byM / leverage, perLambda: -byLambda / leverage };
}
