import { Matrix } from 'ml-matrix';

/** A matrix held as the unrounded sum `high + low`, which carries about 32 digits (Dekker, 1971). */
export interface Wide {
  high: Matrix;
  low: Matrix;
}

/** 2^27 + 1, which splits a double into halves whose products are exact. */
const SPLITTER = 134_217_729;

export function widen(M: Matrix): Wide {
  return { high: M, low: new Matrix(M.rows, M.columns) };
}

export function transpose({ high, low }: Wide): Wide {
  return { high: high.transpose(), low: low.transpose() };
}

/** What rounding dropped from `sum = a + b`. */
function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

function upperHalf(value: number): number {
  const spread = SPLITTER * value;
  return spread - (spread - value);
}

/** What rounding dropped from `product = a * b`. */
function productError(a: number, b: number, product: number): number {
  const a1 = upperHalf(a);
  const b1 = upperHalf(b);
  const a2 = a - a1;
  const b2 = b - b1;
  return a2 * b2 - (product - a1 * b1 - a2 * b1 - a1 * b2);
}

function store(M: Wide, i: number, j: number, value: number, error: number): void {
  const high = value + error;
  M.high.set(i, j, high);
  M.low.set(i, j, sumError(value, error, high));
}

/** X + sign Y */
export function add(X: Wide, Y: Wide, sign: 1 | -1 = 1): Wide {
  const result = widen(new Matrix(X.high.rows, X.high.columns));
  for (let i = 0; i < X.high.rows; i++) {
    for (let j = 0; j < X.high.columns; j++) {
      const a = X.high.get(i, j);
      const b = sign * Y.high.get(i, j);
      store(result, i, j, a + b, sumError(a, b, a + b) + X.low.get(i, j) + sign * Y.low.get(i, j));
    }
  }
  return result;
}

export function multiply(X: Wide, Y: Wide): Wide {
  const result = widen(new Matrix(X.high.rows, Y.high.columns));
  for (let i = 0; i < X.high.rows; i++) {
    for (let j = 0; j < Y.high.columns; j++) {
      let total = 0;
      let error = 0;
      for (let k = 0; k < X.high.columns; k++) {
        const a = X.high.get(i, k);
        const b = Y.high.get(k, j);
        const product = a * b;
        const sum = total + product;
        error += sumError(total, product, sum) + productError(a, b, product);
        error += a * Y.low.get(k, j) + X.low.get(i, k) * b;
        total = sum;
      }
      store(result, i, j, total, error);
    }
  }
  return result;
}
