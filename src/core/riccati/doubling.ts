import { LuDecomposition, Matrix } from 'ml-matrix';
import { largest, MAX_SQUARINGS, NEGLIGIBLE, symmetricPart } from './matrices.ts';

export interface Problem {
  A: Matrix;
  B: Matrix;
  Q: Matrix;
  R: Matrix;
}

/**
 * An estimate of S by structure-preserving doubling (Chu, Fan, Lin and Wang, 2004): each pass doubles the horizon.
 * Rounding can leave it far out, so it is only ever a starting point. Undefined if the iteration breaks down.
 */
export function estimateCost({ A, B, Q, R }: Problem): Matrix | undefined {
  const inputCost = new LuDecomposition(R);
  if (inputCost.isSingular()) return undefined;
  let F = A;
  let G = symmetricPart(B.mmul(inputCost.solve(B.transpose())));
  let H = Q;
  for (let pass = 0; pass < MAX_SQUARINGS; pass++) {
    // W = I + GH;  H += F' H W^-1 F;  G += F W^-1 G F';  F = F W^-1 F
    const W = new LuDecomposition(G.mmul(H).add(Matrix.eye(A.rows)));
    if (W.isSingular()) return undefined;
    const advanced = W.solve(F);
    const across = F.transpose();
    H = symmetricPart(across.mmul(H).mmul(advanced).add(H));
    G = symmetricPart(F.mmul(W.solve(G)).mmul(across).add(G));
    F = F.mmul(advanced);
    if (!Number.isFinite(largest(F) + largest(H))) return undefined;
    if (largest(F) < NEGLIGIBLE) return H;
  }
  return undefined;
}

/** X = F'XF + C, by Smith's doubling. Undefined unless F is stable, so an answer also proves that it is. */
export function solveLyapunov(F: Matrix, C: Matrix): Matrix | undefined {
  let power = F;
  let X = C;
  for (let pass = 0; pass < MAX_SQUARINGS; pass++) {
    X = power.transpose().mmul(X).mmul(power).add(X);
    power = power.mmul(power);
    if (!Number.isFinite(largest(power) + largest(X))) return undefined;
    if (largest(power) < NEGLIGIBLE) return symmetricPart(X);
  }
  return undefined;
}
