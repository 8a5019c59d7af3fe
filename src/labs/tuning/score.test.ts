import { range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { verdictText } from './metrics-info.ts';
import { constant, gapAt, run } from './testing.ts';

const lqr = (R) => ({ kind: 'lqr', R });
const withLast = (load) => [...constant(1, 3), { load }];
const verdictOf = (fields) => run(fields).metrics.verdict;

test('the metrics of a run small enough to do by hand', () => {
  // Shares (1/2, 1/2), then (3/4, 1/4) twice. Completion times (1/2, 3/2), then 3/4 each.
  const fields = { steps: 3, machines: constant(1, 3), controller: { kind: 'proportional' }, plant: { movePrice: 2 } };
  expect(run(fields).metrics).toEqual({
    verdict: 'settles',
    settlingTime: 1,
    overshoot: 0,
    steadyError: expect.closeTo(0, 12),
    timeBalanced: 2 / 3,
    meanImbalance: expect.closeTo(1 / 3, 12),
    workMoved: 0.25,
    totalTime: 1.5 + (0.75 + 0.5) + 0.75,
    cost: null,
    stateCost: null,
    inputCost: null,
    clippedSteps: 0,
    sumNotOneSteps: 0,
  });
});

test('J is Eq. 3', () => {
  // Step 0 has e = -1/4 and u = 1/2.
  const controller = {
    kind: 'lqr',
    Q: [
      [2, 0.5],
      [0.5, 3],
    ],
    R: 5,
  };
  const { series, metrics } = run({ steps: 2, machines: constant(2, 3), controller });
  const u = series.allocation[0][1];
  const e = (2 * u - 3 * (1 - u)) / 2;
  expect(metrics.stateCost).toBeCloseTo((2 / 16 + 2 * e * e - e / 4 + 3 / 16) / 2, 12);
  expect(metrics.inputCost).toBeCloseTo((5 * (0.25 + u * u)) / 2, 12);
  expect(metrics.cost).toBe(metrics.stateCost + metrics.inputCost);
});

test("the incremental LQR's J is the least that any gain achieves", () => {
  // With two machines, e = (-d, d) and a move (v, -v) raise d by -5v/2. The least sum of 2d^2 + 2v^2 is 2 S d^2.
  const S = (1 + Math.sqrt(1 + 4 / 6.25)) / 2;
  const { metrics } = run({ machines: constant(2, 3), controller: { kind: 'lqr-incremental' } });
  expect(metrics.cost).toBeCloseTo(S / 16, 12);
});

test.each([
  [{ steps: 2, controller: lqr(10) }, 'Still converging'],
  [{ steps: 2, controller: lqr(3) }, 'Rings'],
  [{ steps: 2, controller: lqr(2) }, 'Limit cycle'],
  [{ controller: lqr(3) }, 'Rings, then settles in 9 steps'],
  [{ controller: lqr(1e4) }, 'Still converging'],
  [{ controller: { kind: 'lqr', settling: 1000 } }, 'Still converging'],
  [{ controller: { kind: 'proportional' } }, 'Settles in 1 step'],
  [{ controller: { kind: 'pi', ki: 0 } }, 'Stays unbalanced'],
  [{ controller: { kind: 'none' }, machines: constant(2, 2) }, 'Balanced throughout'],
  [{ controller: { kind: 'none' }, plant: { initialAllocation: [1, 1, 0] } }, 'Starves a machine'],
  [{ controller: { kind: 'none' }, machines: [...constant(1), { load: { kind: 'square' } }] }, 'Stays unbalanced'],
  [{ machines: withLast({ kind: 'step', before: 5, after: 1, at: 29 }) }, 'Still converging'],
  [{ machines: withLast({ kind: 'step', before: 5, after: 40, at: 28 }) }, 'Limit cycle'],
  [{ machines: withLast({ kind: 'sine', low: 1, high: 5 }), steps: 100 }, 'Chases balance'],
  [{ machines: withLast({ kind: 'square', low: 4, high: 5 }), steps: 41 }, 'Settles in 4 steps'],
  [{ machines: withLast({ kind: 'square', low: 5, high: 6 }), controller: lqr(1) }, 'Limit cycle'],
  [{ machines: constant(2, 3), controller: lqr(0.1), plant: { noise: 0.001 } }, 'Rings, then settles in 6 steps'],
  [{ steps: 500, plant: { noise: 0.1 } }, 'Chases balance'],
])('%j: %s', (fields, text) => {
  expect(verdictText(run(fields).metrics)).toBe(text);
});

test('under random load the verdict belongs to the controller, not to the seed', () => {
  const machines = withLast({ kind: 'poisson', rate: 6 });
  const verdicts = (controller) => [
    ...new Set(range(30).map((seed) => verdictOf({ steps: 100, seed, machines, controller }))),
  ];
  expect(verdicts({ kind: 'lqr-incremental' })).toEqual(['tracking']);
  expect(verdicts(lqr(100))).toEqual(['tracking']);
  expect(verdicts(lqr(1))).toEqual(['limit-cycle']);
  expect(verdicts({ kind: 'none' })).toEqual(['unbalanced']);
});

test('the verdict on a short run foretells a long one', () => {
  const loads = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 2, maxLength: 6 });
  const R = fc.constantFrom(0.01, 0.3, 3, 10, 30, 300);
  fc.assert(
    fc.property(loads, R, fc.integer({ min: 1, max: 30 }), (levels, R, steps) => {
      const fields = { machines: constant(...levels), controller: lqr(R) };
      const { verdict, settlingTime } = run({ ...fields, steps }).metrics;
      const long = run({ ...fields, steps: 2000 });
      const balances = range(1990, 2000).every((step) => gapAt(long, step) < 1e-3);
      expect(['settles', 'converging', 'rings'].includes(verdict)).toBe(balances);
      if (settlingTime !== null) expect(long.metrics.settlingTime).toBe(settlingTime);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([0, 1, 3])('with a delay of %i, overshoot is measured though the load changes at every step', (delay) => {
  const scenario = { steps: 80, plant: { delay }, machines: [{ load: { kind: 'sine' } }, ...constant(3, 5)] };
  const { series, perStep, metrics } = run({ ...scenario, controller: { kind: 'lqr', R: 0.1 } });
  const passedBy = series.allocation.flatMap((shares, machine) =>
    [...shares.slice(delay + 1)].map((answer, step) => {
      const ideal = perStep.balancedTime[step] / series.load[machine][step];
      return (answer - ideal) * Math.sign(ideal - shares[step]);
    }),
  );
  expect(metrics.overshoot).toBeGreaterThan(0.3);
  expect(metrics.overshoot).toBeCloseTo(Math.max(...passedBy), 12);
  expect(run({ ...scenario, controller: { kind: 'proportional' } }).metrics.overshoot).toBe(0);
});
