import { Matrix, solve } from 'ml-matrix';
import { dlqr } from '../riccati/dlqr.ts';
import { RiccatiError } from '../riccati/error.ts';
import { symmetricPart } from '../riccati/matrices.ts';
import type { Weights } from './check-weights.ts';
import type { Design } from './dense.ts';
import { type Blocks, congruence, inputBasis, multiplyInto, tooFarApart } from './dense-problem.ts';
import { centering, watchesAll, zeroSumBasis } from './model.ts';

/**
 * A Q that couples e with eI has no closed form, so it goes to `dlqr`, on half the states. The cost of a step is
 * [Gu; z]' Q [Gu; z] + u'Ru, and writing u = v - Fz removes its cross term.
 */
export function coupledDesign({ model, machines }: Weights, { Qe, cross, Qi, R }: Blocks): Design {
  const states = machines - 1;
  // z = expand x and x = reduce z, where x is z's first P - 1 entries.
  const expand = watchesAll(model) ? zeroSumBasis(machines) : Matrix.eye(states);
  const reduce = watchesAll(model) ? centering(machines).removeRow(states) : Matrix.eye(states);
  const crossOnX = cross.mmul(expand);
  const QiOnX = congruence(Qi, expand);

  return (loads) => {
    const { T, GT } = inputBasis(model, loads);
    const inputCost = symmetricPart(congruence(R, T).add(congruence(Qe, GT)));
    const crossCost = GT.transpose().mmul(crossOnX);
    const F = solve(inputCost, crossCost);
    const B = GT.subMatrix(0, states - 1, 0, GT.columns - 1);
    const A = Matrix.eye(states).sub(B.mmul(F));
    const stateCost = symmetricPart(Matrix.sub(QiOnX, crossCost.transpose().mmul(F)));
    try {
      const { K } = dlqr(A.to2DArray(), B.to2DArray(), stateCost.to2DArray(), inputCost.to2DArray());
      const Kz = T.mmul(F.add(K)).mmul(reduce);
      return (z, u) => multiplyInto(Kz, z, u);
    } catch (error) {
      throw error instanceof RiccatiError ? tooFarApart() : error;
    }
  };
}
