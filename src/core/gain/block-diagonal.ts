import { Matrix } from 'ml-matrix';
import { tooFarApart, type Weights } from './check-weights.ts';
import { factor, packedLength, packLower, solve } from './cholesky.ts';
import { type Blocks, congruence, inputBasis, multiplyInto } from './dense-problem.ts';
import { centering, type Method, watchesAll } from './model.ts';
import { coveringRule, type Term } from './quadrature.ts';

/**
 * Q = diag(Qe, Qi), with any blocks and any R. Kz z is the sum, over the terms of a quadrature rule, of
 *
 *   weight (R + G' Qe G + shift G' Qi G)^-1 G' Qi z.
 */
export function blockDiagonalMethod({ model, machines, size: N, leastWeight }: Weights, { Qe, Qi, R }: Blocks): Method {
  const inputs = model === 'normalized' ? machines : machines - 1;
  const identity = Matrix.eye(N);
  // The transpose of Qi applied to z, less z's mean where the errors sum to zero.
  const weighing = watchesAll(model) ? centering(N).mmul(Qi) : Qi;
  const [right, solution, total] = [0, 1, 2].map(() => new Float64Array(inputs));
  const factors: Float64Array[] = [];
  let rule: Term[] = [];
  let toRight: Matrix;
  let T: Matrix;

  return {
    pace: Math.ceil(2000 / (20 + N * N)),
    design(loads) {
      const { timesT, timesGT } = inputBasis(model, loads);
      const fixed = packLower(congruence(R, timesT).add(congruence(Qe, timesGT)));
      const shifted = packLower(congruence(Qi, timesGT));
      toRight = timesGT(weighing).transpose();
      T = timesT(identity);
      const effort = R.diag().reduce((sum, entry, i) => sum + entry / (loads[i] * loads[i]), 0);
      // A full R can put its whole trace behind the shift in completion times, hence the N.
      rule = coveringRule(Qe.trace(), N * effort, N, leastWeight);
      for (const [term, { shift }] of rule.entries()) {
        factors[term] ??= new Float64Array(packedLength(inputs));
        const H = factors[term];
        for (let at = 0; at < H.length; at++) H[at] = fixed[at] + shift * shifted[at];
        if (!factor(H, inputs)) throw tooFarApart();
      }
    },
    multiply(z, u) {
      multiplyInto(toRight, z, right);
      total.fill(0);
      for (const [term, { weight }] of rule.entries()) {
        solution.set(right);
        solve(factors[term], solution);
        for (let i = 0; i < inputs; i++) total[i] += weight * solution[i];
      }
      multiplyInto(T, total, u);
    },
  };
}
