import { range } from 'd3-array';
import * as fc from 'fast-check';
import { EigenvalueDecomposition, Matrix, solve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { createRandom, integer } from '../../core/random.ts';
import { fitArx, isStable, ultimateGain } from './arx.ts';
import { lqrGain } from './pollers/lqr.ts';

const between = (min, max) => fc.integer({ min: 1000 * min, max: 1000 * max }).map((value) => (value + 0.3) / 1000);
const models = fc.record({ a1: between(-2, 2), a2: between(-1, 1), b1: between(-1, 1), b2: between(-1, 1) });

function spectralRadius(rows) {
  const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(rows);
  return Math.max(...realEigenvalues.map((real, index) => Math.hypot(real, imaginaryEigenvalues[index])));
}

const loopRadius = ({ a1, a2, b1, b2 }, K) =>
  spectralRadius([
    [a1 - K * b1, a2 - K * b2],
    [1, 0],
  ]);

function respond(model, noise) {
  const random = createRandom(1);
  const u = range(40).map(() => integer(random, 1, 5));
  const y = [0.3, -0.2];
  for (const k of range(2, u.length))
    y.push(
      model.a1 * y[k - 1] + model.a2 * y[k - 2] + model.b1 * u[k] + model.b2 * u[k - 1] + model.d + noise * random(),
    );
  return { u, y };
}

const plant = { a1: 0.5, a2: -0.2, b1: 0.3, b2: 0.1, d: -0.7 };

test.each([true, false])('noiseless data give back their model (offset: %s)', (withOffset) => {
  const model = { ...plant, d: withOffset ? plant.d : 0 };
  const { u, y } = respond(model, 0);
  const fitted = fitArx(u, y, withOffset);
  for (const name in model) expect(fitted[name]).toBeCloseTo(model[name], 9);
});

test('noisy data give the least-squares model that the SVD gives', () => {
  const { u, y } = respond(plant, 1);
  const rows = range(2, u.length).map((k) => [y[k - 1], y[k - 2], u[k], u[k - 1], 1]);
  const expected = solve(rows, Matrix.columnVector(y.slice(2)), true).getColumn(0);
  for (const [index, value] of Object.values(fitArx(u, y, true)).entries())
    expect(value).toBeCloseTo(expected[index], 9);
});

test('a constant input or output determines no model', () => {
  const { u, y } = respond(plant, 1);
  expect(fitArx(Array(40).fill(60), y, true)).toBeNull();
  expect(fitArx(u, Array(40).fill(-1), false)).toBeNull();
  expect(fitArx(u, Array(40).fill(0), false)).toBeNull();
});

test("Jury's test and the ultimate gain agree with the eigenvalues", () => {
  fc.assert(
    fc.property(models, (model) => {
      expect(isStable(model)).toBe(loopRadius(model, 0) < 1);
      if (!isStable(model) || model.b1 + model.b2 <= 0) return;
      const Ku = ultimateGain(model);
      expect(loopRadius(model, Ku)).toBeCloseTo(1, 6);
      for (const share of [0.1, 0.5, 0.99]) expect(loopRadius(model, share * Ku)).toBeLessThan(1);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('the LQR gain stabilizes its model', () => {
  fc.assert(
    fc.property(models, fc.constantFrom(1e-8, 1, 1e8), ({ a1, a2, b1, b2 }, R) => {
      const [k1, k2] = lqrGain({ a1, a2, b1, b2 }, R);
      const closedLoop = [
        [a1 - b1 * k1, 1 - b1 * k2],
        [a2 - b2 * k1, -b2 * k2],
      ];
      expect(spectralRadius(closedLoop)).toBeLessThan(1);
    }),
    { seed: 1 },
  );
});

test('a model whose zero hides an unstable pole has no LQR gain', () => {
  // (z - 2) / ((z - 2)(z - 0.5))
  expect(lqrGain({ a1: 2.5, a2: -1, b1: 1, b2: -2 }, 1)).toBeNull();
});
