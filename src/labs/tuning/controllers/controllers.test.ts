import { deviation, mean, min, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../core/job.ts';
import { inspect } from '../inspect.ts';
import { constant, gapAt, run, scenarioOf, sharesAt } from '../testing.ts';

const near = (values, digits = 10) => values.map((value) => expect.closeTo(value, digits));
const trace = (...values) => ({ load: { kind: 'trace', values } });
const someLoads = fc.array(fc.double({ min: 1, max: 20, noNaN: true }), { minLength: 2, maxLength: 12 });
const someR = fc.integer({ min: -30, max: 20 }).map((tenths) => 10 ** (tenths / 10));

test.each(['lqr', 'lqr-incremental', 'pole-placement', 'pi', 'proportional', 'flux'])('%s works by default', (kind) => {
  expect(run({ controller: { kind } }).metrics.verdict).toBe('settles');
});

test('the incremental LQR converges with valid shares for any loads and R', () => {
  fc.assert(
    fc.property(someLoads, someR, (loads, R) => {
      const result = run({ steps: 300, machines: constant(...loads), controller: { kind: 'lqr-incremental', R } });
      expect(gapAt(result, 299)).toBeLessThan(1e-9);
      expect(result.metrics.sumNotOneSteps).toBe(0);
      expect(min(result.series.allocation, (row) => min(row))).toBeGreaterThanOrEqual(0);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('with both poles at 0, pole placement is exact after two steps', () => {
  const controller = { kind: 'pole-placement', poles: { kind: 'real', first: 0, second: 0 } };
  expect(gapAt(run({ machines: constant(2, 7, 3, 4), controller }), 2)).toBeLessThan(1e-14);
});

test('pi follows its formula', () => {
  // e(0) = -0.25, so u(1) = 0.55; then e(1) = -0.125.
  const result = run({ machines: constant(2, 3), controller: { kind: 'pi', kp: 0.2, ki: 0.1 } });
  expect([...result.series.allocation[0].slice(0, 3)]).toEqual(near([0.5, 0.55, 0.5 + 0.025 + 0.025]));
});

test('flux ignores small changes, and waits as many steps as its last move cost', () => {
  const machines = [trace(1.1, 3, 1), ...constant(1)];
  const { series } = run({ steps: 7, machines, controller: { kind: 'flux' }, plant: { movePrice: 10 } });
  expect([...series.allocation[0]]).toEqual(near([0.5, 0.5, 0.25, 0.25, 0.25, 0.5, 0.5]));
});

describe("the paper's switches", () => {
  const lqr = (switches, fields = {}) => run({ controller: { kind: 'lqr', ...switches }, ...fields });

  test('the exact model settles where the paper’s cycles', () => {
    expect(lqr({ R: 1, exactModel: true }).metrics.verdict).toBe('settles');
  });

  test.each([
    {},
    { exactModel: true },
    {
      R: [
        [9, 1],
        [1, 9],
      ],
    },
  ])('a smooth start leaves balance alone: %j', (more) => {
    const result = lqr({ smoothStart: true, ...more }, { plant: { initialAllocation: [15, 5, 3] } });
    expect(result.metrics.workMoved).toBeLessThan(1e-9);
  });

  test('anti-windup restarts from the shares that were applied', () => {
    const scenario = scenarioOf({ controller: { kind: 'lqr', antiWindup: true } });
    const [first, second] = [0, 1].map((step) => finish(inspect({ scenario, step })));
    const asked = second.gain.map((row) => -sum(second.accumulatedError, (total, j) => row[2 + j] * total));
    expect(first.clipped).toBe(true);
    expect(asked).toEqual(near(first.applied.slice(0, 2)));
  });

  test('projection keeps the sum at 1', () => {
    expect(lqr({ R: 1, projection: true }).metrics).toMatchObject({ sumNotOneSteps: 0, clippedSteps: 11 });
  });

  test('a frozen gain is that of the first loads', () => {
    const machines = [trace(1, 2), ...constant(3, 5)];
    expect(lqr({ frozenGain: true }, { machines }).gain).toEqual(lqr({}).gain);
    expect(lqr({}, { machines }).gain).not.toEqual(lqr({}).gain);
  });

  test('a settling period hides the opening steps, without windup', () => {
    const held = lqr({ settling: 5 });
    expect(sharesAt(held, 5)).toEqual(sharesAt(held, 0));
    expect(sharesAt(held, 6)).toEqual(near(sharesAt(lqr({}), 6)));
  });

  test('a dead band allows no small move', () => {
    const result = lqr({ R: 100, deadBand: 0.05 });
    const moves = range(1, 30).map((k) => Math.max(...result.series.allocation.map((u) => Math.abs(u[k] - u[k - 1]))));
    expect(min(moves.filter((move) => move > 0))).toBeGreaterThanOrEqual(0.05);
    expect(gapAt(result, 29)).toBeLessThan(0.05);
  });
});

describe('the plant', () => {
  test('delay holds back the loads', () => {
    const machines = [trace(3, 3, 1), ...constant(1)];
    const { series } = run({ steps: 6, machines, controller: { kind: 'proportional' }, plant: { delay: 2 } });
    expect([...series.allocation[0]]).toEqual(near([0.5, 0.5, 0.5, 0.25, 0.25, 0.5]));
  });

  test('noise has the stated size, and touches only what is measured', () => {
    const fields = { steps: 1, controller: { kind: 'none' }, plant: { noise: 0.1 } };
    const steps = range(500).map((seed) => finish(inspect({ scenario: scenarioOf({ ...fields, seed }), step: 0 })));
    expect(steps[0].completionTime).toEqual(near([1 / 3, 1, 5 / 3]));
    expect(deviation(steps, ({ measured }) => measured.completionTime[2]) / 0.1).toBeCloseTo(1, 1);
  });

  test('a disturbance moves the real shares about the ordered ones, and keeps their sum', () => {
    const { series, metrics } = run({ steps: 2000, controller: { kind: 'none' }, plant: { disturbance: 0.1 } });
    expect(mean(series.allocation[0])).toBeCloseTo(1 / 3, 2);
    expect(deviation(series.allocation[0])).toBeCloseTo((0.1 / 3) * Math.sqrt(2 / 3), 2);
    expect(metrics).toMatchObject({ sumNotOneSteps: 0, verdict: 'unbalanced' });
  });
});
