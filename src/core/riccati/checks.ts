import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { RiccatiError } from './error.ts';
import { largest, symmetricPart } from './matrices.ts';

/** Faults up to this share of a matrix's size are taken to be rounding errors. */
const ROUNDING = 100 * Number.EPSILON;

/** Copies an array of rows, refusing anything empty, ragged or not finite. */
export function checkMatrix(name: string, rows: readonly ArrayLike<number>[]): Matrix {
  const isRow = (row: unknown): boolean => Array.isArray(row) || ArrayBuffer.isView(row);
  const width = Array.isArray(rows) && isRow(rows[0]) ? rows[0].length : 0;
  if (!width || Array.from(rows).some((row) => !isRow(row) || row.length !== width))
    throw new RiccatiError('shape', `${name} must be an array of rows of equal length, such as [[1, 0], [0, 1]]`);
  const M = new Matrix(rows.length, width);
  for (let i = 0; i < M.rows; i++) {
    for (let j = 0; j < width; j++) {
      if (!Number.isFinite(rows[i][j]))
        throw new RiccatiError('not-finite', `${name} must hold finite numbers; see row ${i + 1}, column ${j + 1}`);
      M.set(i, j, rows[i][j]);
    }
  }
  return M;
}

export function checkSize(name: string, M: Matrix, rows: number, columns: number): void {
  if (M.rows !== rows || M.columns !== columns)
    throw new RiccatiError('shape', `${name} must be ${rows} x ${columns}, but it is ${M.rows} x ${M.columns}`);
}

/** Returns the exactly symmetric form of a square matrix that is symmetric up to rounding. */
function checkSymmetric(name: string, M: Matrix): Matrix {
  const tolerance = ROUNDING * largest(M) * Math.sqrt(M.rows);
  for (let i = 0; i < M.rows; i++) {
    for (let j = i + 1; j < M.rows; j++) {
      if (Math.abs(M.get(i, j) - M.get(j, i)) > tolerance)
        throw new RiccatiError(
          'not-symmetric',
          `${name} must be symmetric, but row ${i + 1}, column ${j + 1} is ${M.get(i, j)} ` +
            `and row ${j + 1}, column ${i + 1} is ${M.get(j, i)}`,
        );
    }
  }
  return symmetricPart(M);
}

/** The least eigenvalue once the (positive) diagonal is scaled to 1, so that the units of each variable do not matter. */
function leastScaledEigenvalue(M: Matrix): number {
  if (M.isEmpty()) return 1;
  const roots = M.diag().map(Math.sqrt);
  const scaled = symmetricPart(M.clone().divRowVector(roots).divColumnVector(roots));
  // An entry this large already rules definiteness out, and could overflow in the eigensolver.
  if (!(largest(scaled) < 2)) return -1;
  return Math.min(...new EigenvalueDecomposition(scaled, { assumeSymmetric: true }).realEigenvalues);
}

/** For a symmetric matrix. One that is singular up to rounding is not definite. */
export function isPositiveDefinite(M: Matrix): boolean {
  return M.diag().every((entry) => entry > 0) && leastScaledEigenvalue(M) > 4 * M.rows * Number.EPSILON;
}

/** For a symmetric matrix. A row without a positive diagonal entry must be all zeros. */
function isPositiveSemidefinite(M: Matrix): boolean {
  const weighted: number[] = [];
  for (let i = 0; i < M.rows; i++) {
    if (M.get(i, i) > 0) weighted.push(i);
    else if (M.getRow(i).some((entry) => entry !== 0)) return false;
  }
  return leastScaledEigenvalue(M.selection(weighted, weighted)) >= -ROUNDING * M.rows;
}

/** Zeros each row, and its column, that holds nothing above the rounding error of the largest entry. */
function withoutNoise(M: Matrix): Matrix {
  const noise = Number.EPSILON * M.rows * largest(M);
  const kept = M.to2DArray().map((row) => Number(row.some((entry) => Math.abs(entry) > noise)));
  return M.clone().mulRowVector(kept).mulColumnVector(kept);
}

/** Returns a square Q made exactly symmetric, or throws `not-symmetric` or `q-not-psd`. */
export function checkQ(Q: Matrix): Matrix {
  const symmetric = checkSymmetric('Q', Q);
  if (isPositiveSemidefinite(symmetric)) return symmetric;
  // Tiny weights are taken at their word unless they make Q indefinite, which shows them to be rounding error.
  const cleaned = withoutNoise(symmetric);
  if (isPositiveSemidefinite(cleaned)) return cleaned;
  throw new RiccatiError(
    'q-not-psd',
    'Q must be positive semidefinite, or some error would earn a reward; raise its diagonal or shrink the other entries',
  );
}

/** Returns a square R made exactly symmetric, or throws `not-symmetric` or `r-not-pd`. */
export function checkR(R: Matrix): Matrix {
  const symmetric = checkSymmetric('R', R);
  if (isPositiveDefinite(symmetric)) return symmetric;
  throw new RiccatiError(
    'r-not-pd',
    'R must be positive definite, so that every input has a cost; raise its diagonal or shrink the other entries',
  );
}
