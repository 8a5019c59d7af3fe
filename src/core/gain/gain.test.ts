import { range } from 'd3-array';
import * as fc from 'fast-check';
import { Matrix, QrDecomposition } from 'ml-matrix';
import { expect, test } from 'vitest';
import { createRandom } from '../random.ts';
import { dlqr } from '../riccati/dlqr.ts';
import { largest, symmetricPart } from '../riccati/matrices.ts';
import { checkWeights, createGain } from './index.ts';
import { ruleUpTo } from './quadrature.ts';

const MODELS = ['paper', 'exact', 'normalized', 'incremental'];

const blocks = ([[a, b], [c, d]]) =>
  new Matrix(a.rows + c.rows, a.columns + b.columns)
    .setSubMatrix(a, 0, 0)
    .setSubMatrix(b, 0, a.columns)
    .setSubMatrix(c, a.rows, 0)
    .setSubMatrix(d, a.rows, a.columns);
const zeros = (X, Y) => new Matrix(X.rows, Y.columns);
const blockDiagonal = (X, Y) =>
  blocks([
    [X, zeros(X, Y)],
    [zeros(Y, X), Y],
  ]);
const project = (W, V) => symmetricPart(V.transpose().mmul(W).mmul(V));
const solve = (...matrices) => new Matrix(dlqr(...matrices.map((M) => M.to2DArray())).K);

/** K from the general solver on the whole model, written out as the paper has it. */
function referenceGain(model, loads, Q, R) {
  const P = loads.length;
  const N = R.rows;
  const centre = Matrix.eye(N).sub(1 / P);
  const G = centre.mmul(Matrix.diag(loads.slice(0, N))).add(model === 'exact' ? loads[N] / P : 0);
  const I = Matrix.eye(P - 1);
  const V = N === P ? new QrDecomposition(centre.subMatrix(0, P - 1, 0, P - 2)).orthogonalMatrix : I;
  if (model === 'incremental')
    return V.mmul(solve(I, V.transpose().mmul(G).mmul(V), project(Q, V), project(R, V))).mmul(V.transpose());
  const A = blocks([
    [zeros(I, I), zeros(I, I)],
    [I, I],
  ]);
  const B = new Matrix(2 * (P - 1), N).setSubMatrix(V.transpose().mmul(G), 0, 0);
  const both = blockDiagonal(V, V);
  return solve(A, B, project(Q, both), R).mmul(both.transpose());
}

function randomWeights(form, model, N, random) {
  const scale = (decades) => 10 ** (decades * (2 * random() - 1));
  const scalar = (size) => Matrix.eye(size).mul(scale(3));
  const diagonal = (size) => Matrix.diag(range(size).map(() => scale(1.5))).mul(scale(2));
  const full = (size) => project(scalar(size + 2), Matrix.rand(size + 2, size, { random }).sub(0.5));
  const make = { scalar, uniform: scalar, diagonal, full, coupled: full }[form];
  if (model === 'incremental') return { Q: make(N), R: make(N) };
  const Q = form === 'coupled' ? full(2 * N) : blockDiagonal(make(N).mul(random() < 0.2 ? 0 : 1), make(N));
  return { Q, R: form === 'uniform' ? diagonal(N) : make(N) };
}

function gainOf(model, loads, Q, R) {
  return createGain(checkWeights(model, loads.length, { Q: Q.to2DArray(), R: R.to2DArray() }));
}

function relativeError(model, loads, Q, R) {
  const Kz = gainOf(model, loads, Q, R).matrix(loads);
  const expected = referenceGain(model, loads, Q, R);
  return (
    largest(Matrix.sub(model === 'incremental' ? Kz : Kz.map((row) => [...row, ...row]), expected)) / largest(expected)
  );
}

const load = fc.oneof(fc.constantFrom(1, 2, 2 + 1e-13), fc.double({ min: 0.05, max: 50, noNaN: true }));
const someLoads = fc.array(load, { minLength: 2, maxLength: 7 });
const sizeFor = (model, loads) => loads.length - (model === 'paper' || model === 'exact' ? 1 : 0);
const cases = (models) =>
  models.flatMap((model) => ['scalar', 'uniform', 'diagonal', 'full', 'coupled'].map((form) => [model, form]));

test('the quadrature rule gives the scalar gain over its whole range', () => {
  for (let decade = -2; decade <= 64; decade += 1.5) {
    const rule = ruleUpTo(10 ** decade);
    for (const x of [0, ...range(decade, -3, -0.37).map((power) => 10 ** power)]) {
      const sum = rule.reduce((total, { weight, shift }) => total + weight / (x + shift), 0);
      expect(Math.abs((sum * (1 + Math.sqrt(1 + 4 * x))) / 2 - 1)).toBeLessThan(2e-13);
    }
  }
});

test.each(cases(MODELS))('the %s model with %s weights has the gain that dlqr finds', (model, form) => {
  fc.assert(
    fc.property(someLoads, fc.nat(), (loads, seed) => {
      const { Q, R } = randomWeights(form, model, sizeFor(model, loads), createRandom(seed));
      expect(relativeError(model, loads, Q, R)).toBeLessThan(1e-9);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test.each(cases(MODELS))('the %s model with %s weights stays accurate with loads a million apart', (model, form) => {
  for (const turn of range(7)) {
    const loads = turn < 4 ? [3, 1e-3, 1e3, 0.5] : [3, 1e-3, 1e3];
    const turned = loads.map((_, i) => loads[(i + turn) % loads.length]);
    const { Q, R } = randomWeights(form, model, sizeFor(model, loads), createRandom(turn));
    expect(relativeError(model, turned, Q, R)).toBeLessThan(1e-8);
  }
});

test.each(cases(['paper', 'exact']))('inverting the %s gain with %s weights undoes it', (model, form) => {
  fc.assert(
    fc.property(someLoads, fc.nat(), (loads, seed) => {
      const random = createRandom(seed);
      const { Q, R } = randomWeights(form, model, loads.length - 1, random);
      const gain = gainOf(model, loads, Q, R);
      const u = Float64Array.from(loads.slice(1), () => random());
      const [z, back] = [u.slice(), u.slice()];
      gain.invert(loads, u, z);
      gain.apply(loads, z, back);
      expect([...back]).toEqual([...u].map((entry) => expect.closeTo(entry, 8)));
    }),
    { seed: 2, numRuns: 10 },
  );
});

// `invert` comes from the Riccati equation and not from the quadrature, so this checks a size that dlqr cannot reach.
test.each(['paper', 'exact'])('the %s gain for 1,024 machines solves the Riccati equation', (model) => {
  const random = createRandom(3);
  const list = (length) => range(length).map(() => 1 + 9 * random());
  const loads = list(1024);
  const gain = createGain(checkWeights(model, 1024, { Q: list(2046), R: list(1023) }));
  const u = Float64Array.from(list(1023));
  const [z, back] = [u.slice(), u.slice()];
  gain.invert(loads, u, z);
  gain.apply(loads, z, back);
  expect([...back]).toEqual([...u].map((entry) => expect.closeTo(entry, 8)));
});

test('errors that sum to zero need no weight on one machine', () => {
  const loads = [1, 3, 5];
  const R = Matrix.eye(3);
  expect(relativeError('incremental', loads, Matrix.diag([2, 0, 1]), R)).toBeLessThan(1e-12);
  expect(relativeError('incremental', loads, Matrix.eye(3).mul(3).sub(1), R)).toBeLessThan(1e-12);
  expect(relativeError('normalized', loads, Matrix.diag([1, 1, 0, 0, 1, 1]), R)).toBeLessThan(1e-12);
});

test.each([
  [{ Q: { error: 1, integral: 0 } }, 'controller.Q.integral: must be above 0'],
  [{ Q: { error: -1, integral: 1 } }, 'controller.Q.error: cannot be negative'],
  [{ Q: 0 }, 'controller.Q: leaves some accumulated error free of cost'],
  [{ Q: [1, 1, 1, 0] }, 'controller.Q: leaves some accumulated error free of cost'],
  [{ Q: Matrix.ones(4, 4).to2DArray() }, 'controller.Q: leaves some accumulated error free of cost'],
  [{ Q: Matrix.ones(4, 4).mul(2).sub(Matrix.eye(4)).to2DArray() }, 'controller.Q: must be positive semidefinite'],
  [{ Q: [1, 1] }, 'controller.Q: needs 4 on its diagonal, not 2'],
  [{ R: 0 }, 'controller.R: must be above 0'],
  [{ R: 1e-200 }, 'controller.R: is too small'],
  [{ R: [1, -2] }, 'controller.R: cannot be negative at diagonal entry 2'],
  [{ R: Matrix.ones(2, 2).to2DArray() }, 'controller.R: must be positive definite'],
  [{ R: Matrix.eye(2).set(0, 1, 0.5).to2DArray() }, 'controller.R: must be symmetric'],
])('%j is refused at its field', (weights, message) => {
  expect(() => checkWeights('paper', 3, { Q: 1, R: 1, ...weights })).toThrow(message);
});
