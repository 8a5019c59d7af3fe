import { LuDecomposition, Matrix } from 'ml-matrix';
import { type Problem, solveLyapunov } from './doubling.ts';
import { largest, symmetricPart } from './matrices.ts';
import { add, multiply, transpose, type Wide, widen } from './wide.ts';

/** Far from the answer a step only halves the error, so a poor start can take dozens. */
const MAX_NEWTON_STEPS = 120;
const MAX_REFINEMENTS = 30;
/** K and S have settled when a step changes them by less than this share. */
const SETTLED = 1e-12;

function isSmall(change: Matrix, value: Matrix, share: number): boolean {
  return Number.isFinite(largest(value)) && largest(change) <= share * largest(value);
}

/** K = (R + B'SB)^-1 B'SA, refined until it is right to rounding. Undefined if it cannot be. */
export function gainFor({ A, B, R }: Problem, S: Wide): Matrix | undefined {
  const BS = multiply(widen(B.transpose()), S);
  const left = add(widen(R), multiply(BS, widen(B)));
  const right = multiply(BS, widen(A));
  const factors = new LuDecomposition(left.high);
  if (factors.isSingular()) return undefined;
  const K = factors.solve(right.high);
  for (let pass = 0; pass < MAX_REFINEMENTS; pass++) {
    const correction = factors.solve(add(right, multiply(left, widen(K)), -1).high);
    K.add(correction);
    if (isSmall(correction, K, SETTLED / 100)) return K;
  }
  return undefined;
}

/** The change that turns S into the cost of running with gain K. Undefined unless K stabilizes the plant. */
function costCorrection({ A, B, Q, R }: Problem, S: Wide, K: Matrix): Matrix | undefined {
  // The defect Q + K'RK + F'SF - S, with F = A - BK, is nearly all cancellation, so it needs the extra digits.
  const gain = widen(K);
  const F = add(widen(A), multiply(widen(B), gain), -1);
  const stepCost = add(widen(Q), multiply(transpose(gain), multiply(widen(R), gain)));
  const defect = add(add(stepCost, multiply(transpose(F), multiply(S, F))), S, -1);
  return solveLyapunov(F.high, symmetricPart(defect.high));
}

/**
 * Newton's method (Hewer, 1971) as defect correction, from any stabilizing gain and any guess at its cost.
 * Undefined unless it settles on a gain that stabilizes the plant.
 */
export function refine(problem: Problem, gain: Matrix, cost: Matrix): { K: Matrix; S: Matrix } | undefined {
  let K = gain;
  let S = widen(cost);
  for (let step = 0; step < MAX_NEWTON_STEPS; step++) {
    const correction = costCorrection(problem, S, K);
    if (!correction) return undefined;
    S = add(S, widen(correction));
    const next = gainFor(problem, S);
    if (!next) return undefined;
    if (isSmall(Matrix.sub(next, K), next, SETTLED) && isSmall(correction, S.high, SETTLED))
      return { K: next, S: S.high };
    K = next;
  }
  return undefined;
}
