import type { Weights } from './check-weights.ts';
import { factor, packedLength, solve } from './cholesky.ts';
import type { Design } from './dense.ts';
import { type Blocks, congruence, inputBasis, multiplyInto, tooFarApart } from './dense-problem.ts';
import { centering, watchesAll } from './model.ts';
import { coveringRule } from './quadrature.ts';

/**
 * Q = diag(Qe, Qi), with any blocks and any R. Kz z is the sum, over the terms of a quadrature rule, of
 *
 *   weight (R + G' Qe G + shift G' Qi G)^-1 G' Qi z.
 *
 * A design is valid until the next one is made, since they share their storage.
 */
export function blockDiagonalDesign({ model, leastWeight }: Weights, { Qe, Qi, R }: Blocks): Design {
  const N = R.rows;
  const weighZ = watchesAll(model) ? Qi.mmul(centering(N)) : Qi;
  const factors: Float64Array[] = [];
  const weighted = new Float64Array(N);

  return (loads) => {
    const { T, GT } = inputBasis(model, loads);
    const size = T.columns;
    const fixed = congruence(R, T).add(congruence(Qe, GT));
    const shifted = congruence(Qi, GT);
    // A full R can put its whole trace behind the shift in completion times, hence the N.
    const effort = N * R.diag().reduce((total, entry, i) => total + entry / (loads[i] * loads[i]), 0);
    const { shifts, weights } = coveringRule(Qe.trace(), effort, N, leastWeight);
    for (const [term, shift] of shifts.entries()) {
      factors[term] ??= new Float64Array(packedLength(size));
      const H = factors[term];
      for (let i = 0, at = 0; i < size; i++) {
        for (let j = 0; j <= i; j++) H[at++] = fixed.get(i, j) + shift * shifted.get(i, j);
      }
      if (!factor(H, size)) throw tooFarApart();
    }

    const across = GT.transpose();
    const [right, solution, total] = [0, 1, 2].map(() => new Float64Array(size));
    return (z, u) => {
      multiplyInto(weighZ, z, weighted);
      multiplyInto(across, weighted, right);
      total.fill(0);
      for (let term = 0; term < weights.length; term++) {
        solution.set(right);
        solve(factors[term], solution);
        for (let i = 0; i < size; i++) total[i] += weights[term] * solution[i];
      }
      multiplyInto(T, total, u);
    };
  };
}
