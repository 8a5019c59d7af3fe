import { minIndex } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { FieldError } from '../field-error.ts';
import { toMatrix, type Weights } from './check-weights.ts';
import { type Loads, type Model, sizeOf } from './model.ts';

/** Q = [Qe, cross; cross', Qi] and R, as full matrices. */
export interface Blocks {
  Qe: Matrix;
  cross: Matrix;
  Qi: Matrix;
  R: Matrix;
}

export function blocksOf(weights: Weights): Blocks {
  const Q = toMatrix(weights.Q);
  const R = toMatrix(weights.R);
  const N = R.rows;
  if (weights.model === 'incremental') return { Qe: new Matrix(N, N), cross: new Matrix(N, N), Qi: Q, R };
  const block = (row: number, column: number): Matrix => Q.subMatrix(row, row + N - 1, column, column + N - 1);
  return { Qe: block(0, 0), cross: block(0, N), Qi: block(N, N), R };
}

/**
 * A basis T of the inputs, and its effect GT on the errors. Work is traded with the least loaded machine, so that a
 * column of GT has the size of its own machine's load, and loads of very different sizes cost no accuracy.
 */
export function inputBasis(model: Model, loads: Loads): { T: Matrix; GT: Matrix } {
  const P = loads.length;
  const N = sizeOf(model, P);
  const partner = model === 'paper' ? P - 1 : minIndex(Array.from(loads));
  const traded = model === 'exact' || model === 'incremental' ? 1 : 0;
  const T = new Matrix(N, model === 'normalized' ? P : P - 1);
  const GT = new Matrix(N, T.columns);
  for (let column = 0; column < P - 1; column++) {
    const machine = column < partner ? column : column + 1;
    const mean = (loads[machine] - traded * loads[partner]) / P;
    for (let i = 0; i < N; i++) {
      const share = i === machine ? 1 : i === partner ? -traded : 0;
      T.set(i, column, share);
      GT.set(i, column, share * loads[i] - mean);
    }
  }
  // Shares in proportion to speed raise every completion time alike, and so change no error.
  if (model === 'normalized') for (let i = 0; i < P; i++) T.set(i, P - 1, loads[partner] / loads[i]);
  return { T, GT };
}

/** X' W X */
export const congruence = (W: Matrix, X: Matrix): Matrix => X.transpose().mmul(W.mmul(X));

export const tooFarApart = (): FieldError =>
  new FieldError(
    'controller.Q',
    'cannot be solved in double precision with this R and these loads; bring the largest and smallest weights closer',
  );

export function multiplyInto(M: Matrix, vector: Float64Array, product: Float64Array): void {
  for (let i = 0; i < M.rows; i++) {
    let total = 0;
    for (let j = 0; j < M.columns; j++) total += M.get(i, j) * vector[j];
    product[i] = total;
  }
}
