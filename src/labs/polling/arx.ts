import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { ArxModel } from './result.ts';

/** Anything below this share of the data's size is taken for rounding error. */
const NEGLIGIBLE = 1e-6;

/** Least squares over equally long lists of inputs and outputs. Null when the data do not determine a model. */
export function fitArx(u: number[], y: number[], withOffset: boolean): ArxModel | null {
  const size = withOffset ? 5 : 4;
  const gram = new Float64Array(size * size);
  const moments = new Float64Array(size);
  for (let k = 2; k < y.length; k++) {
    const regressors = [y[k - 1], y[k - 2], u[k], u[k - 1], 1];
    for (let row = 0; row < size; row++) {
      moments[row] += regressors[row] * y[k];
      for (let column = 0; column < size; column++) gram[row * size + column] += regressors[row] * regressors[column];
    }
  }

  const cholesky = new CholeskyDecomposition(Matrix.from1DArray(size, size, gram));
  const norm = (row: number) => Math.sqrt(gram[row * size + row]);
  if (!cholesky.lowerTriangularMatrix.diag().every((pivot, row) => pivot > NEGLIGIBLE * norm(row))) return null;

  // An input with no effect must come out as 0, not 1e-16, or a design would answer it with a gain of 1e16.
  const [a1, a2, b1, b2, d = 0] = cholesky
    .solve(Matrix.columnVector(moments))
    .getColumn(0)
    .map((weight, row) => (Math.abs(weight) * norm(row) > NEGLIGIBLE * norm(0) ? weight : 0));
  return { a1, a2, b1, b2, d };
}

/** Whether both roots of z^2 - a1 z - a2 are inside the unit circle, by Jury's test. */
export function isStable({ a1, a2 }: ArxModel): boolean {
  return a2 > -1 && Math.abs(a1) < 1 - a2;
}

/**
 * The gain at which u(k+1) = -K y(k) first makes the loop oscillate: where z^2 - (a1 - K b1) z - (a2 - K b2) first
 * fails one of Jury's conditions. For a stable model with b1 + b2 > 0, one of these two is always positive.
 */
export function ultimateGain({ a1, a2, b1, b2 }: ArxModel): number {
  const complexPairAtCircle = (1 + a2) / b2;
  const poleAtMinusOne = (1 + a1 - a2) / (b1 - b2);
  return Math.min(...[complexPairAtCircle, poleAtMinusOne].filter((gain) => gain > 0));
}
