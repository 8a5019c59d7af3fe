import type { Matrix } from 'ml-matrix';

/** The largest magnitude of any entry, or NaN if there is one. Unlike a sum of squares, it cannot overflow. */
export function largest(M: Matrix): number {
  let size = 0;
  for (let i = 0; i < M.rows; i++) {
    for (let j = 0; j < M.columns; j++) size = Math.max(size, Math.abs(M.get(i, j)));
  }
  return size;
}

/** (M + M') / 2, which is symmetric to the last bit. */
export function symmetricPart(M: Matrix): Matrix {
  const half = M.clone().div(2);
  return half.transpose().add(half);
}

/** After this many squarings, any spectral radius under 1 - 1e-14 has died out. */
export const MAX_SQUARINGS = 54;

/** A power of a matrix that is this small adds nothing to a sum of squares. */
export const NEGLIGIBLE = 1e-12;

/**
 * Whether the spectral radius is under 1 - 1e-10, by squaring until the power dies out or blows up.
 * ml-matrix's general eigensolver is not used because it has no cap on its iterations.
 */
export function isStable(M: Matrix): boolean {
  let power = M.clone().div(1 - 1e-10);
  for (let squaring = 0; squaring < MAX_SQUARINGS; squaring++) {
    const size = largest(power);
    if (size * M.rows < 0.5) return true;
    if (!Number.isFinite(size)) return false;
    power = power.mmul(power);
  }
  return false;
}
