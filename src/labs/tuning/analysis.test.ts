import { max, range, sum } from 'd3-array';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { inspect, internals } from './inspect.ts';
import { poles } from './poles.ts';
import { constant, run, scenarioOf, sharesAt } from './testing.ts';

const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));
const polesOf = (fields) => finish(poles({ scenario: scenarioOf(fields), step: 9 }));
const radius = (list) => max(list, ({ re, im }) => Math.hypot(re, im));
const FEEDBACK = ['lqr', 'lqr-normalized', 'lqr-incremental', 'pole-placement', 'pi'];

const rough = (kind) =>
  scenarioOf({
    steps: 20,
    machines: [...constant(1, 3), { load: { kind: 'poisson' } }],
    controller: { kind },
    plant: { noise: 0.05, delay: 1, disturbance: 0.05 },
  });

test.each(FEEDBACK)("the inspector's arithmetic for %s adds up, and matches the run", (kind) => {
  const scenario = rough(kind);
  const result = run(scenario);
  const series = finish(internals(scenario));
  for (const step of [1, 7, 19]) {
    const { measured, error, accumulatedError, gain, base, requested, allocation } = finish(
      inspect({ scenario, step }),
    );
    const x = [...error, ...accumulatedError];
    expect(allocation).toEqual(sharesAt(result, step));
    expect(measured.load).toEqual(result.series.load.map((row) => row[step - 1]));
    expect(error).toEqual(error.map((_, i) => measured.completionTime[i] - measured.mean));
    expect(requested.slice(0, gain.length)).toEqual(near(gain.map((row, i) => base[i] - sum(row, (k, j) => k * x[j]))));
    expect([...series.error, ...series.accumulatedError].map((row) => row[step])).toEqual(x);
    expect(series.gain.map((row) => row[step])).toEqual(gain.map((row, i) => row[i]));
    if (step === 19) expect(gain).toEqual(result.gain);
  }
});

test.each([
  [{ plant: { delay: 3 } }, 'no-measurement'],
  [{ controller: { kind: 'lqr', settling: 3 } }, 'settling'],
  [{ controller: { kind: 'lqr', deadBand: 0.9 } }, 'dead-band'],
  [{ controller: { kind: 'lqr-normalized' }, machines: constant(2, 2) }, 'no-positive-request'],
  [{ controller: { kind: 'none' } }, 'no-control'],
])('the inspector says why %j moves nothing', (fields, reason) => {
  const { held, applied, allocation } = finish(inspect({ scenario: scenarioOf(fields), step: 2 }));
  expect([held, applied]).toEqual([reason, allocation]);
});

test('past 64 machines the analysis is refused', () => {
  expect(() => polesOf({ machines: constant(...range(1, 66)) })).toThrow('machines: poles and the inside');
});

/** The eigenvalues of the whole loop, with state [e(k), e(k-1), ..., e(k-delay), eI]. */
function wholeLoop(loads, K, delay) {
  const N = loads.length - 1;
  const G = new Matrix(
    range(N).map((i) => range(N).map((j) => (i === j ? loads[j] : 0) + (loads[N] - loads[j]) / (N + 1))),
  );
  const size = N * (delay + 2);
  const A = new Matrix(size, size).setSubMatrix(Matrix.eye(size - N), N, 0);
  A.setSubMatrix(Matrix.eye(N), size - N, size - N).setSubMatrix(G.mmul(new Matrix(K)).neg(), 0, N * delay);
  const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(A);
  return realEigenvalues.map((re, i) => ({ re, im: imaginaryEigenvalues[i] }));
}

test.each(
  [0, 1, 3].flatMap((delay) =>
    [{ kind: 'lqr', R: [1, 30, 4, 90], Q: [1, 1, 1, 1, 9, 1, 0.1, 2] }, { kind: 'pi' }, { kind: 'pole-placement' }].map(
      (controller) => [controller.kind, delay, controller],
    ),
  ),
)('the real poles of %s with delay %d are those of the whole loop', (_, delay, controller) => {
  const loads = [4, 1, 9, 2, 6];
  const fields = { machines: constant(...loads), controller, plant: { delay } };
  const expected = wholeLoop(loads, run(fields).gain, delay);
  const { real } = polesOf(fields);
  expect(real).toHaveLength(expected.length);
  const count = (list, at) => list.filter(({ re, im }) => Math.hypot(re - at.re, im - at.im) < 1e-6).length;
  for (const pole of expected) expect(count(real, pole)).toBe(count(expected, pole));
});

test('placed poles are where they were put', () => {
  const { design, real } = polesOf({
    controller: { kind: 'pole-placement', poles: { kind: 'complex', re: 0.5, im: 0.2 } },
  });
  for (const { re, im } of [...design, ...real]) expect([re, Math.abs(im)]).toEqual(near([0.5, 0.2]));
});

test('as R falls the real poles leave the circle, while the design poles stay inside', () => {
  const { path, real } = polesOf({});
  expect(path.find(({ R }) => R === 10).real).toEqual(real);
  expect(max(path, ({ design }) => radius(design))).toBeLessThan(1);
  for (const { R, real } of path) expect(radius(real) > 1).toBe(R < 2);
});

test("the incremental LQR's slowest pole is the rate at which its error dies", () => {
  const fields = { steps: 80, controller: { kind: 'lqr-incremental', R: 100 } };
  const { imbalance } = run(fields).perStep;
  expect(radius(polesOf(fields).real)).toBeCloseTo(imbalance[79] / imbalance[78], 5);
});

test('the normalized model is uncontrollable, with a pole stuck at 1 (Prop. 7.1)', () => {
  const { controllability, design } = polesOf({ controller: { kind: 'lqr-normalized' } });
  expect(controllability).toMatchObject({ rank: 4, states: 6 });
  expect(design).toHaveLength(6);
  expect(design).toContainEqual({ re: 1, im: 0 });
  expect(polesOf({}).controllability).toEqual({ rank: 4, states: 4, stuck: [] });
  expect(polesOf({ controller: { kind: 'flux' } })).toBeNull();
});
