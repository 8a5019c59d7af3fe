import type { Weights } from './check-weights.ts';
import { DiagonalMethod } from './diagonal.ts';
import { exactRule, type Term } from './quadrature.ts';

/**
 * The diagonal method for the paper's own model and Q (Eq. 4), which is most of what is run. W is then the same for all
 * machines, so a term takes half the work.
 */
export class UniformMethod extends DiagonalMethod {
  /** For each term: W, the term's weight, and W m + lambda. */
  private readonly terms: { W: number; weight: number; common: number }[] = [];

  static suits({ model, size }: Weights, Q: Float64Array): boolean {
    return model === 'paper' && Q.every((entry, i) => entry === Q[i < size ? 0 : size]);
  }

  /** With two or three machines the modes are known, from the trace and determinant of (Qe + G'^-1 R G^-1) / Qi. */
  protected override chooseRule(effort: number): Term[] {
    const { machines } = this;
    if (machines.length > 2) return super.chooseRule(effort);
    const { Qe, Qi, c } = machines[0];
    if (machines.length === 1) {
      const mode = (Qe + 4 * c) / Qi;
      return exactRule(2 * mode, mode * mode);
    }
    return exactRule((2 * Qe + 5 * effort) / Qi, (Qe * (Qe + 5 * effort) + 9 * c * machines[1].c) / (Qi * Qi));
  }

  override multiply(z: Float64Array, u: Float64Array): void {
    const { machines, rule, terms } = this;
    const { Qe, Qi } = machines[0];
    for (let i = 0; i < machines.length; i++) machines[i].f = Qi * z[i];
    while (terms.length < rule.length) terms.push({ W: 0, weight: 0, common: 0 });

    for (let term = 0; term < rule.length; term++) {
      const W = Qe + rule[term].shift * Qi;
      let share = 0;
      let compliance = 0;
      let pull = 0;
      let drift = 0;
      for (let i = 0; i < machines.length; i++) {
        const { c, f } = machines[i];
        const d = 1 / (W + c);
        share += c * d;
        compliance += d;
        pull += c * d * f;
        drift += d * f;
      }
      // The equations of `solveTerms`, with stiffness = W share and coupling = 1 + share.
      const coupling = 1 + share;
      terms[term].W = W;
      terms[term].weight = rule[term].weight;
      terms[term].common =
        (W * drift - (W * compliance + coupling) * pull) / (W * share * compliance + coupling * coupling);
    }

    for (let i = 0; i < machines.length; i++) {
      const { c, f, speed } = machines[i];
      let time = 0;
      for (let term = 0; term < rule.length; term++) {
        const { W, weight, common } = terms[term];
        time += (weight * (f + common)) / (W + c);
      }
      u[i] = time * speed;
    }
  }
}
