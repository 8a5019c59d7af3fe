import { LuDecomposition, Matrix } from 'ml-matrix';
import { solveRiccati } from '../riccati/dlqr.ts';
import { symmetricPart } from '../riccati/matrices.ts';
import { tooFarApart, type Weights } from './check-weights.ts';
import { type Blocks, congruence, inputBasis, multiplyInto } from './dense-problem.ts';
import { centering, type Method, watchesAll, zeroSumBasis } from './model.ts';

/**
 * A Q that couples e with eI has no closed form, so it goes to the general solver, on half the states. The cost of a step is
 * [Gu; z]' Q [Gu; z] + u'Ru, and writing u = v - Fz removes its cross term.
 */
export function coupledMethod({ model, machines, size }: Weights, { Qe, cross, Qi, R }: Blocks): Method {
  const states = machines - 1;
  // z = expand x and x = reduce z, where x is z's first P - 1 entries.
  const expand = watchesAll(model) ? zeroSumBasis(machines) : Matrix.eye(states);
  const reduce = watchesAll(model) ? centering(machines).removeRow(states) : Matrix.eye(states);
  const crossOnX = cross.mmul(expand);
  const QiOnX = congruence(Qi, (M) => M.mmul(expand));
  let Kz: Matrix;

  function design(loads: Float64Array): void {
    const { timesT, timesGT } = inputBasis(model, loads);
    const GT = timesGT(Matrix.eye(size));
    const inputCost = symmetricPart(congruence(R, timesT).add(congruence(Qe, timesGT)));
    const crossCost = GT.transpose().mmul(crossOnX);
    const factors = new LuDecomposition(inputCost);
    if (factors.isSingular()) throw tooFarApart();
    const F = factors.solve(crossCost);
    const B = GT.subMatrix(0, states - 1, 0, GT.columns - 1);
    const A = Matrix.eye(states).sub(B.mmul(F));
    const stateCost = symmetricPart(Matrix.sub(QiOnX, crossCost.transpose().mmul(F)));
    const solution = solveRiccati({ A, B, Q: stateCost, R: inputCost });
    if (!solution) throw tooFarApart();
    Kz = timesT(Matrix.eye(size)).mmul(F.add(solution.K)).mmul(reduce);
  }

  return { pace: 1, design, multiply: (z, u) => multiplyInto(Kz, z, u) };
}
