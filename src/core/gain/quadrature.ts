// A plant z+ = z + w with cost q z^2 + m w^2 has the gain g(m/q), where g(x) = 2 / (1 + sqrt(1 + 4x)). The matrix case
// is the same function of a matrix. Since
//
//   g(x) = (1/pi) integral over y > 0 of  y^2 / (1 + y^2) / (x + (1 + y^2)/4) dy,
//
// a quadrature rule turns g into a short sum of weight / (x + shift), and so turns the Riccati equation into a few
// linear solves. The midpoint rule in the argument of Jacobi's elliptic function cs needs a number of terms that grows
// only with the logarithm of the range of x.
import { cos, ln } from '../math.ts';

export interface Term {
  shift: number;
  weight: number;
}

/** The error is about exp(-2 pi^2 terms / ln(16 range)), so this many terms for each unit of the log reach rounding. */
const TERMS_PER_LOG = 1.9;

const haveMet = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-15 * a;

function arithmeticGeometricMean(a: number, b: number): number {
  return haveMet(a, b) ? a : arithmeticGeometricMean((a + b) / 2, Math.sqrt(a * b));
}

/**
 * The y at which `part / whole` of the integral of 1 / sqrt((y^2 + a^2)(y^2 + b^2)) over the real line lies above y.
 * Gauss's substitution y' = (y - ab/y) / 2 draws a and b together, until the answer is a cotangent.
 */
function node(part: number, whole: number, a: number, b: number): number {
  if (2 * part === whole) return 0;
  if (2 * part > whole) return -node(whole - part, whole, a, b);
  if (haveMet(a, b)) return (a * cos((Math.PI * part) / whole)) / cos(Math.PI * (0.5 - part / whole));
  const inner = node(2 * part, whole, (a + b) / 2, Math.sqrt(a * b));
  const root = Math.sqrt(inner * inner + a * b);
  return inner >= 0 ? root + inner : (a * b) / (root - inner);
}

/** The rule for 1 + 4x from 1 to `range`. */
function buildRule(range: number): Term[] {
  const terms = Math.ceil(TERMS_PER_LOG * ln(16 * range));
  const width = 1 / (2 * terms * arithmeticGeometricMean(1, Math.sqrt(range)));
  return Array.from({ length: terms }, (_, term) => {
    const y = node(2 * term + 1, 4 * terms, 1, Math.sqrt(range));
    const square = y * y;
    return { shift: (1 + square) / 4, weight: width * square * Math.sqrt((square + range) / (square + 1)) };
  });
}

const rules: Term[][] = [];

/** A rule whose sum of weight / (x + shift) is g(x), to about 13 digits, for x from 0 to the finite `largest`. */
export function ruleUpTo(largest: number): Term[] {
  let level = 0;
  let range = 2;
  for (; range < 1 + 4 * largest; range *= 2) level++;
  rules[level] ??= buildRule(range);
  return rules[level];
}

/**
 * The quadrature rule that covers every mode of a plant. A mode's x is the cost of changing the errors along it, over
 * the weight on z along it. `errorWeight` bounds Qe, and `effort` is the sum of R_ii / b_i^2. The factor allows for the
 * shift in all completion times that goes with a change w in the errors, which is at most sqrt(N) |w|.
 */
export function coveringRule(errorWeight: number, effort: number, N: number, leastWeight: number): Term[] {
  const factor = 1 + Math.sqrt(N);
  return ruleUpTo((errorWeight + effort * factor * factor) / leastWeight);
}

/** The one term that equals g at two modes, given their sum and product. */
export function exactRule(sum: number, product: number): Term[] {
  // With s = sqrt(1 + 4x), 1/g is (1 + s)/2, and the term is the inverse of its chord.
  const rootProduct = Math.sqrt(1 + 4 * sum + 16 * product);
  const rootSum = Math.sqrt(2 + 4 * sum + 2 * rootProduct);
  return [{ shift: (1 + rootSum + rootProduct) / 4, weight: rootSum / 2 }];
}
