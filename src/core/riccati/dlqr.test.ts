import { existsSync, readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { EigenvalueDecomposition, Matrix, QrDecomposition, solve } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { createRandom, integer, normal } from '../random.ts';
import { dlqr } from './dlqr.ts';

const DAREX = '../shared/vectors/darex.json';
const casesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).cases;
const distance = (X, Y) => Matrix.sub(X, Y).norm() / (new Matrix(Y).norm() || 1);
const solveRows = (...matrices) => dlqr(...matrices.map((M) => M.to2DArray()));

function codeOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return error.code ?? error;
  }
}

function checkCase({ name, A, B, Q, R, K, S, rtol, error }) {
  if (error) return expect([name, codeOf(() => dlqr(A, B, Q, R))]).toEqual([name, error]);
  const found = dlqr(A, B, Q, R);
  expect(distance(found.K, K), name).toBeLessThan(Math.min(rtol, 1e-12));
  expect(distance(found.S, S), name).toBeLessThan(1e-12);
}

describe('90-digit solutions', () => {
  test.each(casesIn(new URL('fixtures/riccati.json', import.meta.url)))('$name', checkCase);
  test.skipIf(!existsSync(DAREX))('the DAREX collection', () => casesIn(DAREX).forEach(checkCase));
});

describe('random problems', () => {
  const forSeeds = (check) =>
    fc.assert(
      fc.property(fc.noBias(fc.nat()), (seed) => void check(createRandom(seed))),
      { seed: 1, numRuns: 150 },
    );
  const gaussian = (random, rows, columns) => Matrix.rand(rows, columns, { random: () => normal(random) });
  const gram = (M) => M.mmul(M.transpose());

  function plant(random) {
    const n = integer(random, 2, 7);
    const m = integer(random, 1, n);
    const A = gaussian(random, n, n).mul((0.3 + random()) / Math.sqrt(n));
    const Q = gram(gaussian(random, n, integer(random, 1, n)));
    return { n, m, A, B: gaussian(random, n, m), Q, R: gram(gaussian(random, m, m + 2)) };
  }

  /** A plant whose last mode, `pole`, no input reaches, seen in rotated coordinates. */
  function withHiddenMode(random, pole) {
    const { n, m, A, B } = plant(random);
    A.setRow(n - 1, Array(n).fill(0)).set(n - 1, n - 1, pole);
    B.setRow(n - 1, Array(m).fill(0));
    const T = new QrDecomposition(gaussian(random, n, n)).orthogonalMatrix;
    return { n, m, A: T.mmul(A).mmul(T.transpose()), B: T.mmul(B) };
  }

  test('the answer solves the Riccati equation and stabilizes the plant', () =>
    forSeeds((random) => {
      const { A, B, Q, R } = plant(random);
      const { K, S } = solveRows(A, B, Q, R);
      const BS = B.transpose().mmul(S);
      const loop = Matrix.sub(A, B.mmul(K));
      expect(distance(solve(BS.mmul(B).add(R), BS.mmul(A)), K)).toBeLessThan(1e-8);
      expect(distance(A.transpose().mmul(S).mmul(loop).add(Q), S)).toBeLessThan(1e-10);
      const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(loop);
      for (const [i, real] of realEigenvalues.entries())
        expect(Math.hypot(real, imaginaryEigenvalues[i])).toBeLessThan(1);
    }));

  test('the units of the states, the inputs and the cost do not matter', () =>
    forSeeds((random) => {
      const { n, m, A, B, Q, R } = plant(random);
      const units = (count) => Array.from({ length: count }, () => 2 ** integer(random, -30, 30));
      const [x, u, [cost]] = [units(n), units(m), units(1)];
      const { K } = solveRows(
        A.clone().mulRowVector(x).divColumnVector(x),
        B.clone().mulRowVector(u).divColumnVector(x),
        Q.clone().mulRowVector(x).mulColumnVector(x).mul(cost),
        R.clone().mulRowVector(u).mulColumnVector(u).mul(cost),
      );
      expect(distance(new Matrix(K).divRowVector(x).mulColumnVector(u), solveRows(A, B, Q, R).K)).toBeLessThan(1e-10);
    }));

  test.each([
    [1, 'not-stabilizable', 'not-detectable'],
    [-1, 'not-stabilizable', 'not-detectable'],
    [1.3, 'not-stabilizable', 'not-detectable'],
    [0.999, undefined, undefined],
  ])('a hidden mode at %d gives %s and %s', (pole, unreached, unseen) =>
    forSeeds((random) => {
      const { n, m, A, B } = withHiddenMode(random, pole);
      const I = Matrix.eye(n);
      expect(codeOf(() => solveRows(A, B, I, Matrix.eye(m)))).toBe(unreached);
      expect(codeOf(() => solveRows(A.transpose(), I, gram(B), I))).toBe(unseen);
    }),
  );

  test('extreme entries end in a finite answer or a coded refusal', () => {
    const entry = fc.oneof(fc.constantFrom(0, 1, -1, 1e170, 1e-170), fc.double({ noNaN: true }));
    const pair = fc.tuple(entry, entry);
    const square = fc.tuple(pair, pair);
    const weight = pair.map(([a, b]) => Matrix.diag([Math.abs(a), Math.abs(b)]).to2DArray());
    const property = fc.property(square, square, weight, weight, (...matrices) => {
      const code = codeOf(() =>
        expect(
          Object.values(dlqr(...matrices))
            .flat(2)
            .every(Number.isFinite),
        ).toBe(true),
      );
      expect(code ?? 'solved').toBeTypeOf('string');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

test.each([
  ['shape', []],
  ['shape', [[]]],
  ['shape', 1],
  ['shape', [1]],
  ['shape', null],
  ['shape', [[1, 0], [1]]],
  ['not-finite', [[Number.NaN]]],
  ['not-finite', [[Number.POSITIVE_INFINITY]]],
  ['not-finite', [['1']]],
])('%s: %j in any place', (code, bad) => {
  for (let place = 0; place < 4; place++)
    expect(
      codeOf(() =>
        dlqr(
          ...Array(4)
            .fill([[1]])
            .with(place, bad),
        ),
      ),
    ).toBe(code);
});

test('a stable plant with nothing to gain, or no way to act, is left alone', () => {
  expect(dlqr([[0.5]], [[1]], [[0]], [[1]])).toEqual({ K: [[0]], S: [[0]] });
  expect(dlqr([[0.5]], [[0]], [[3]], [[1]])).toEqual({ K: [[0]], S: [[4]] });
});

test.each([
  [
    [
      [-1e-17, 0],
      [0, 1],
    ],
  ],
  [
    [
      [1e-33, 1e-16],
      [1e-16, 1],
    ],
  ],
])('in Q = %j the first row is rounding error, and counts as zero', (Q) => {
  const withPole = (pole, weight) =>
    dlqr(
      [
        [pole, 0],
        [0, 0.9],
      ],
      [[1], [1]],
      weight,
      [[1]],
    );
  expect(
    distance(
      withPole(0.5, Q).K,
      withPole(0.5, [
        [0, 0],
        [0, 1],
      ]).K,
    ),
  ).toBe(0);
  expect(codeOf(() => withPole(2, Q))).toBe('not-detectable');
});
