import { Matrix } from 'ml-matrix';

/**
 * Every model is z+ = z + Gu, where z is the error plus the accumulated error.
 * - `paper`: Eqs 8 and 12. It sets and watches all machines but the last, and ignores the last one's completion time.
 * - `exact`: the same, with the last machine's part in the mean (Eq. 14).
 * - `normalized`: Eq. 7. It sets and watches all machines, and is designed on the errors that sum to zero.
 * - `incremental`: z is the error alone, and u is a change in all the shares that sums to zero.
 */
export type Model = 'paper' | 'exact' | 'normalized' | 'incremental';

/** Each machine's time for a unit of work, b. */
export type Loads = ArrayLike<number>;

/** One way of finding the gain Kz. */
export interface Method {
  /** Does the work that depends only on the loads. */
  design(loads: Float64Array): void;
  /** Writes Kz z into `u`, for the loads last designed for. */
  multiply(z: Float64Array, u: Float64Array): void;
  /** Writes the z with Kz z = u, where there is a quicker way than forming Kz. */
  invert?(loads: Float64Array, u: Float64Array, z: Float64Array): void;
  /** Roughly how many designs fit in a millisecond. At least 1. */
  readonly pace: number;
}

export const watchesAll = (model: Model): boolean => model === 'normalized' || model === 'incremental';

/** N, the length of z and of u. */
export const sizeOf = (model: Model, machines: number): number => (watchesAll(model) ? machines : machines - 1);

/** G, N x N. */
export function inputMatrix(model: Model, loads: Loads): Matrix {
  const P = loads.length;
  const N = sizeOf(model, P);
  const lastLoad = model === 'exact' ? loads[P - 1] : 0;
  const G = new Matrix(N, N);
  for (let i = 0; i < N; i++) {
    for (let j = 0; j < N; j++) G.set(i, j, (i === j ? loads[j] : 0) + (lastLoad - loads[j]) / P);
  }
  return G;
}

/** I - ones/P, which takes the mean from a vector. */
export const centering = (P: number): Matrix => Matrix.eye(P).sub(1 / P);

/** Vectors e_i - e_last, a basis of those that sum to zero. */
export const zeroSumBasis = (P: number): Matrix => Matrix.eye(P, P - 1).setRow(P - 1, new Array(P - 1).fill(-1));

/** The rows of the N x N matrix that `multiply` applies. */
export function columnByColumn(N: number, multiply: (vector: Float64Array, product: Float64Array) => void): number[][] {
  const rows = Array.from({ length: N }, () => new Array<number>(N).fill(0));
  const unit = new Float64Array(N);
  const column = new Float64Array(N);
  for (let j = 0; j < N; j++) {
    unit[j] = 1;
    multiply(unit, column);
    unit[j] = 0;
    for (let i = 0; i < N; i++) rows[i][j] = column[i];
  }
  return rows;
}
