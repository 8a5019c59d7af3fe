// ml-matrix's Cholesky allocates at every call, and a step needs some twenty. These work in place on a lower triangle
// that is packed row by row.
import type { Matrix } from 'ml-matrix';

export const packedLength = (size: number): number => (size * (size + 1)) / 2;

export function packLower(M: Matrix): Float64Array {
  const packed = new Float64Array(packedLength(M.rows));
  for (let i = 0, at = 0; i < M.rows; i++) {
    for (let j = 0; j <= i; j++) packed[at++] = M.get(i, j);
  }
  return packed;
}

/** Replaces H with the L of H = LL'. False if rounding has left H indefinite. */
export function factor(H: Float64Array, size: number): boolean {
  for (let i = 0, row = 0; i < size; row += ++i) {
    for (let j = 0, above = 0; j <= i; above += ++j) {
      let rest = H[row + j];
      for (let k = 0; k < j; k++) rest -= H[row + k] * H[above + k];
      if (j < i) H[row + j] = rest / H[above + j];
      else if (rest > 0) H[row + j] = Math.sqrt(rest);
      else return false;
    }
  }
  return true;
}

/** Replaces x with (LL')^-1 x. */
export function solve(L: Float64Array, x: Float64Array): void {
  for (let i = 0, row = 0; i < x.length; row += ++i) {
    let rest = x[i];
    for (let k = 0; k < i; k++) rest -= L[row + k] * x[k];
    x[i] = rest / L[row + i];
  }
  for (let i = x.length - 1; i >= 0; i--) {
    const row = packedLength(i);
    const entry = x[i] / L[row + i];
    x[i] = entry;
    for (let k = 0; k < i; k++) x[k] -= L[row + k] * entry;
  }
}
