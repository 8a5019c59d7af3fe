import { inverse, Matrix } from 'ml-matrix';
import { FieldError } from '../field-error.ts';
import { checkQ, checkR, isPositiveDefinite } from '../riccati/checks.ts';
import { RiccatiError } from '../riccati/error.ts';
import { symmetricPart } from '../riccati/matrices.ts';
import { isFullMatrix, type StateWeight, sizeFault, type Weight } from '../weights.ts';
import { type Model, sizeOf, watchesAll, zeroSumBasis } from './model.ts';

/** A diagonal, or a symmetric matrix with something off its diagonal. */
export type Square = Float64Array | Matrix;

/** Weights that are known to have a gain. */
export interface Weights {
  model: Model;
  machines: number;
  /** N, the number of machines whose shares are set and whose errors are watched. */
  size: number;
  /** On [e; eI], or on e alone for `incremental`. */
  Q: Square;
  R: Square;
  /** A positive lower bound on z' Qi z / z'z, where Qi is the last N x N block of Q. */
  leastWeight: number;
}

/** With the limits on loads and on large weights, this keeps every product far from overflow. */
const SMALLEST_WEIGHT = 1e-15;

export const toMatrix = (square: Square): Matrix => (square instanceof Matrix ? square : Matrix.diag(square));

/** x' W x */
export function quadraticForm(W: Square, x: Float64Array): number {
  let total = 0;
  if (W instanceof Float64Array) {
    for (let i = 0; i < W.length; i++) total += W[i] * x[i] * x[i];
    return total;
  }
  for (let i = 0; i < W.rows; i++) {
    for (let j = 0; j < W.rows; j++) total += W.get(i, j) * x[i] * x[j];
  }
  return total;
}

function checkEntry(path: string, entry: number, where = ''): void {
  if (entry < 0) throw new FieldError(path, `cannot be negative${where}: that would turn a cost into a reward`);
  if (entry > 0 && entry < SMALLEST_WEIGHT) throw new FieldError(path, `is too small${where}; use at least 1e-15`);
}

function readSquare(path: string, weight: Weight, size: number, checkFull: (M: Matrix) => Matrix): Square {
  if (typeof weight === 'number') {
    checkEntry(path, weight);
    return new Float64Array(size).fill(weight);
  }
  const fault = sizeFault(weight, size);
  if (fault) throw new FieldError(path, fault);
  const diagonal = Float64Array.from(isFullMatrix(weight) ? weight.map((row, i) => row[i]) : weight);
  for (const [i, entry] of diagonal.entries()) checkEntry(path, entry, ` at diagonal entry ${i + 1}`);
  if (!isFullMatrix(weight) || weight.every((row, i) => row.every((entry, j) => i === j || entry === 0)))
    return diagonal;
  try {
    return checkFull(new Matrix(weight));
  } catch (error) {
    throw error instanceof RiccatiError ? new FieldError(path, error.message.replace(/^[QR] /, '')) : error;
  }
}

function readQ(path: string, Q: StateWeight, model: Model, N: number): Square {
  if (typeof Q === 'number' || Array.isArray(Q))
    return readSquare(path, Q, model === 'incremental' ? N : 2 * N, checkQ);
  checkEntry(`${path}.error`, Q.error);
  checkEntry(`${path}.integral`, Q.integral);
  if (Q.integral === 0)
    throw new FieldError(
      `${path}.integral`,
      'must be above 0: if accumulated error costs nothing, the cheapest plan never removes it and no gain is stable',
    );
  return new Float64Array(2 * N).fill(Q.error, 0, N).fill(Q.integral, N);
}

/** Zero if some z is free. When the errors sum to zero, any P - 1 of them fix the last, so one weight may be missing. */
function leastWeightOn(Q: Square, N: number, sumsToZero: boolean): number {
  if (Q instanceof Float64Array) {
    const [least, next] = Q.slice(-N).sort();
    return sumsToZero ? Math.max(least, next / N) : least;
  }
  const Qi = Q.subMatrix(Q.rows - N, Q.rows - 1, Q.rows - N, Q.rows - 1);
  const bound = (M: Matrix): number => (isPositiveDefinite(M) ? 1 / inverse(M).trace() : 0);
  const overall = bound(Qi);
  if (overall > 0 || !sumsToZero) return overall;
  const basis = zeroSumBasis(N);
  return bound(symmetricPart(basis.transpose().mmul(Qi).mmul(basis))) / N;
}

/** Throws a FieldError under `controller.Q` or `controller.R` unless the weights have a stabilizing gain. */
export function checkWeights(model: Model, machines: number, weights: { Q: StateWeight; R: Weight }): Weights {
  const N = sizeOf(model, machines);
  const Q = readQ('controller.Q', weights.Q, model, N);
  const leastWeight = leastWeightOn(Q, N, watchesAll(model));
  if (!(leastWeight > 0)) {
    const [errors, entries] =
      model === 'incremental' ? ['error', 'its diagonal'] : ['accumulated error', 'the second half of its diagonal'];
    throw new FieldError(
      'controller.Q',
      `leaves some ${errors} free of cost, so the cheapest plan never removes it and no gain is stable; raise ${entries}`,
    );
  }
  const R = readSquare('controller.R', weights.R, N, checkR);
  if (R instanceof Float64Array && R.includes(0))
    throw new FieldError(
      'controller.R',
      'must be above 0 for every machine, so that every input has a cost; for an eager controller try 0.001',
    );
  return { model, machines, size: N, Q, R, leastWeight };
}

/** For weights that pass every check, but that rounding defeats at some step. */
export const tooFarApart = (): FieldError =>
  new FieldError(
    'controller.Q',
    'cannot be solved in double precision with this R and these loads; bring the largest and smallest weights closer',
  );
