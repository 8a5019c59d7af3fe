import { minIndex } from 'd3-array';
import { Matrix } from 'ml-matrix';
import { toMatrix, type Weights } from './check-weights.ts';
import type { Model } from './model.ts';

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

/** Multiplies a matrix, on the right, by some fixed matrix. */
type Times = (M: Matrix) => Matrix;

/**
 * A basis T of the inputs, and its effect GT on the errors, each as an O(N^2) product. Work is traded with the least
 * loaded machine, so that a column of GT has the size of its own machine's load, and uneven loads cost no accuracy.
 */
export function inputBasis(model: Model, loads: Float64Array): { timesT: Times; timesGT: Times } {
  const P = loads.length;
  const partner = model === 'paper' ? P - 1 : minIndex(loads);
  const traded = model === 'exact' || model === 'incremental' ? 1 : 0;

  /** Column j of T is e_machine - traded e_partner; `scale` is applied to each row of M first. */
  function trades(M: Matrix, scale: (row: Float64Array) => void): Matrix {
    const product = new Matrix(M.rows, model === 'normalized' ? P : P - 1);
    const row = new Float64Array(P);
    for (let i = 0; i < M.rows; i++) {
      row[P - 1] = 0;
      for (let j = 0; j < M.columns; j++) row[j] = M.get(i, j);
      scale(row);
      for (let j = 0; j < P - 1; j++) product.set(i, j, row[j < partner ? j : j + 1] - traded * row[partner]);
    }
    return product;
  }

  return {
    timesT(M) {
      const product = trades(M, () => {});
      if (model !== 'normalized') return product;
      // The last column is shares in proportion to speed, which raise all completion times alike and change no error.
      const bySpeed = Matrix.columnVector(loads.map((load) => loads[partner] / load));
      return product.setColumn(P - 1, M.mmul(bySpeed));
    },
    timesGT: (M) =>
      trades(M, (row) => {
        let mean = 0;
        for (let j = 0; j < P; j++) mean += row[j] / P;
        for (let j = 0; j < P; j++) row[j] = (row[j] - mean) * loads[j];
      }),
  };
}

/** X' W X for a symmetric W, where `timesX` multiplies by X. */
export const congruence = (W: Matrix, timesX: Times): Matrix => timesX(timesX(W).transpose());

export function multiplyInto(M: Matrix, vector: Float64Array, product: Float64Array): void {
  for (let i = 0; i < M.rows; i++) {
    let total = 0;
    for (let j = 0; j < M.columns; j++) total += M.get(i, j) * vector[j];
    product[i] = total;
  }
}
