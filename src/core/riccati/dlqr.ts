import { Matrix } from 'ml-matrix';
import { checkMatrix, checkQ, checkR, checkSize } from './checks.ts';
import { estimateCost, type Problem } from './doubling.ts';
import { RiccatiError } from './error.ts';
import { gainFor, refine } from './newton.ts';
import { isStabilizable } from './stabilizable.ts';
import { widen } from './wide.ts';

type Rows = readonly ArrayLike<number>[];

function checkProblem(rowsA: Rows, rowsB: Rows, rowsQ: Rows, rowsR: Rows): Problem {
  const A = checkMatrix('A', rowsA);
  const B = checkMatrix('B', rowsB);
  const Q = checkMatrix('Q', rowsQ);
  const R = checkMatrix('R', rowsR);
  checkSize('A', A, A.rows, A.rows);
  checkSize('B', B, A.rows, B.columns);
  checkSize('Q', Q, A.rows, A.rows);
  checkSize('R', R, B.columns, B.columns);
  const problem = { A, B, Q: checkQ(Q), R: checkR(R) };
  if (!isStabilizable(A, B))
    throw new RiccatiError(
      'not-stabilizable',
      '(A, B) is not stabilizable: the inputs cannot move a mode that does not die out by itself',
    );
  if (!isStabilizable(A.transpose(), problem.Q))
    throw new RiccatiError(
      'not-detectable',
      '(A, Q) is not detectable: Q puts no weight on a mode that does not die out by itself',
    );
  return problem;
}

/** The same plant with weights that are kind to doubling. Its gain is not the one wanted, but it stabilizes. */
function withEasyWeights({ A, B }: Problem): Problem {
  const strengths = B.transpose().mmul(B).diag();
  return { A, B, Q: Matrix.eye(A.rows), R: Matrix.diag(strengths.map((strength) => strength || 1)) };
}

function solveFrom(start: Problem, problem: Problem) {
  const S = estimateCost(start);
  const K = S && gainFor(start, widen(S));
  return K && refine(problem, K, start === problem ? S : problem.Q);
}

/** `dlqr` for a problem that is sound by construction, without the checks. Undefined if rounding defeats it. */
export function solveRiccati(problem: Problem): { K: Matrix; S: Matrix } | undefined {
  return solveFrom(problem, problem) ?? solveFrom(withEasyWeights(problem), problem);
}

/**
 * The discrete linear-quadratic regulator: `u = -Kx` minimises the sum of `x'Qx + u'Ru` for `x+ = Ax + Bu`, and
 * `x'Sx` is that least sum. Matrices are arrays of rows. Throws a RiccatiError when there is no such gain.
 */
export function dlqr(A: Rows, B: Rows, Q: Rows, R: Rows): { K: number[][]; S: number[][] } {
  const solution = solveRiccati(checkProblem(A, B, Q, R));
  if (!solution)
    throw new RiccatiError(
      'not-stabilizable',
      'no stabilizing gain can be found in double precision: the plant is nearly unstabilizable, or the weights are too far apart',
    );
  return { K: solution.K.to2DArray(), S: solution.S.to2DArray() };
}
