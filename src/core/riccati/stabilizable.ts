import { Matrix } from 'ml-matrix';
import { isStable, largest } from './matrices.ts';

/** A new direction that is this large a share of A is real, however much rounding error may have built up. */
const SURELY_REAL = 1e-8;

/** About the spectral radius of |A|, and at least 1: how fast a chain of couplings can grow. */
function growthRate(magnitudes: Matrix): number {
  let vector = Matrix.ones(magnitudes.rows, 1);
  let rate = 1;
  for (let step = 0; step < 2 * magnitudes.rows + 8; step++) {
    // Adding the vector itself keeps the iteration from cycling or dying out.
    vector = magnitudes.mmul(vector).add(vector);
    rate = largest(vector);
    vector.div(rate);
  }
  return rate;
}

function withUnitColumns(M: Matrix): Matrix {
  const sizes = M.clone().abs().max('column');
  return M.clone().divRowVector(sizes.map((size) => size || 1));
}

/** How strongly the inputs can touch each state along any chain of couplings: its natural unit, or 0 if untouched. */
function stateUnits(A: Matrix, B: Matrix): number[] {
  const magnitudes = A.clone().abs();
  magnitudes.div(growthRate(magnitudes));
  let units = B.clone().abs().max('row');
  for (let step = 1; step < A.rows; step++) {
    const passedOn = magnitudes.clone().mulRowVector(units).max('row');
    if (units.every((unit, i) => unit >= passedOn[i])) break;
    units = units.map((unit, i) => Math.max(unit, passedOn[i]));
  }
  return units;
}

/** Takes from each column its part along the orthonormal `basis`; twice, since once leaves rounding error along it. */
function deflate(columns: Matrix, basis: Matrix): Matrix {
  const across = basis.transpose();
  for (let pass = 0; pass < 2; pass++) columns.sub(basis.mmul(across.mmul(columns)));
  return columns;
}

/** Adds to `basis` the directions of `columns` that stand above `noise`, longest first. Returns their lengths. */
function extend(basis: Matrix, columns: Matrix, noise: number): number[] {
  const lengths: number[] = [];
  deflate(columns, basis);
  while (basis.columns < basis.rows) {
    const squares = columns.clone().mul(columns).sum('column');
    const longest = Math.max(...squares);
    const length = Math.sqrt(longest);
    if (!(length > noise)) break;
    const direction = deflate(columns.getColumnVector(squares.indexOf(longest)), basis);
    direction.div(direction.norm());
    basis.addColumn(direction);
    deflate(columns, direction);
    lengths.push(length);
  }
  return lengths;
}

/** An orthonormal basis of span(B, AB, A^2 B, ...), for A and B with entries of at most about 1. */
function reachableBasis(A: Matrix, B: Matrix): Matrix {
  const n = A.rows;
  const rounding = 16 * n * Number.EPSILON;
  // A shift changes no Krylov space, and shows how small the couplings of a quickly sampled plant are.
  const shifted = Matrix.eye(n, n, -A.trace() / n).add(A);
  const spread = shifted.norm();
  const basis = new Matrix(n, 0);
  let noise = rounding;
  let lengths = extend(basis, B, noise);
  while (lengths.length > 0 && basis.columns < n) {
    // Scaling a short direction up to length 1 magnifies its error too.
    noise = rounding + spread * Math.min(noise / Math.min(...lengths), SURELY_REAL);
    const newest = basis.subMatrix(0, n - 1, basis.columns - lengths.length, basis.columns - 1);
    lengths = extend(basis, shifted.mmul(newest), noise);
  }
  return basis;
}

/** Whether every mode of A that B cannot move dies out by itself. (A, Q) is detectable when (A', Q) is stabilizable. */
export function isStabilizable(A: Matrix, B: Matrix): boolean {
  const inputs = withUnitColumns(B);
  const allUnits = stateUnits(A, inputs);
  const states = [...allUnits.keys()];
  const untouched = states.filter((i) => !(allUnits[i] > 0));
  const touched = states.filter((i) => allUnits[i] > 0);
  if (!isStable(A.selection(untouched, untouched))) return false;
  if (touched.length === 0) return true;

  const units = touched.map((i) => allUnits[i]);
  const scaledA = A.selection(touched, touched).mulRowVector(units).divColumnVector(units);
  const scaledB = withUnitColumns(inputs.subMatrixRow(touched).divColumnVector(units));
  const basis = reachableBasis(scaledA.clone().div(largest(scaledA) || 1), scaledB);
  const reached = basis.columns;
  const n = touched.length;
  if (reached === n) return true;

  extend(basis, Matrix.eye(n), 0);
  const rest = basis.subMatrix(0, n - 1, reached, n - 1);
  return isStable(rest.transpose().mmul(scaledA).mmul(rest));
}
