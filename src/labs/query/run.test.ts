import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { queryLab } from './index.ts';
import { machinesWith, queryScenario } from './scenario.ts';

const run = (input) => finish(queryLab.run(queryScenario(input)));
const measure = (input) => finish(queryLab.measure(queryScenario(input)));
const saw = { kind: 'trace', values: range(2000).map((step) => 1 + (Math.floor(step / 7) % 5)) };
const steady = machinesWith(3, 1, { kind: 'constant', level: 4 });
const POLICIES = ['none', 'flux', 'replication', 'dht', 'lqr', 'payback'];

// Response time and moves under none, Flux, replication, DHT and LQR, from an independent implementation.
test.each([
  ['no load', { machines: [{}, {}, {}] }, '18.1 0, 18.1 0, 18.1 0, 28.9 0, 18.1 0'],
  ['a steady load', { machines: steady }, '71.9 0, 24.3 1, 24.3 1, 43.1 0, 25.8 1'],
  ['a saw', {}, '38.9 0, 53.5 9, 45.6 16, 39 0, 23.8 1'],
  ['a slow network', { networkSlowdown: 10 }, '38.9 0, 63.2 7, 52.4 12, 39 0, 50 5'],
  ['six machines', { machines: machinesWith(6, 1, saw) }, '18.8 0, 18.1 6, 19.5 6, 16.5 0, 11.8 1'],
  ['Q3', { query: 'Q3' }, '93.8 0, 138.5 18, 157.9 20, 114.2 0, 70.2 6'],
  ['Q4', { query: 'Q4' }, '21.2 0, 33 13, 22.3 14, 23.4 0, 14.8 4'],
])('the paper’s policies match the reference with %s', (_, input, expected) => {
  const results = POLICIES.slice(0, 5).map((kind) =>
    measure({ machines: machinesWith(3, 1, saw), ...input, controller: { kind } }),
  );
  expect(results.map(({ responseTime, moves }) => `${responseTime} ${moves}`).join(', ')).toBe(expected);
});

test('a run that reaches the step cap has no time', () => {
  expect(measure({ machines: [{}, {}, {}], maxSteps: 180 })).toMatchObject({
    finished: false,
    responseTime: null,
    improvement: null,
  });
  expect(measure({ machines: [{}, {}, {}], maxSteps: 181 })).toMatchObject({ finished: true, responseTime: 18.1 });
});

test('only the default reading of the dead band gains from the LQR', () => {
  const gain = (deadBandReading) => {
    const runs = range(8).map((seed) => measure({ seed, controller: { kind: 'lqr', deadBandReading } }));
    return 1 - sum(runs, (one) => one.responseTime ?? 900) / sum(runs, (one) => one.baselineTime);
  };
  expect(gain('successive')).toBeGreaterThan(0.3);
  expect(gain('enforced')).toBeLessThan(-1);
  expect(gain('enforced-hold-off')).toBeLessThan(0.2);
  expect(gain('successive-always')).toBeLessThan(0.2);
});

test('loads hop to the next machine, and round again', () => {
  const { load } = run({ machines: steady, hopEvery: 1 }).series;
  expect([9, 10, 20, 30].map((step) => load.findIndex((machine) => machine[step] === 4))).toEqual([0, 1, 2, 0]);
});

test('under a steady load the best fixed split is in proportion to capacity', () => {
  const { metrics, joins } = run({ machines: steady, controller: { kind: 'best-fixed' } });
  expect(joins[0].allocation.map((machine) => machine[0])).toEqual([1, 4, 4].map((n) => expect.closeTo(n / 9, 2)));
  expect(metrics.responseTime).toBe(metrics.lowerBound);
});

test('the clairvoyant moves when that beats every fixed split', () => {
  const input = { machines: steady, hopEvery: 15 };
  const [fixed, clairvoyant] = ['best-fixed', 'clairvoyant'].map((kind) => measure({ ...input, controller: { kind } }));
  expect(clairvoyant.moves).toBeGreaterThan(0);
  expect(clairvoyant.responseTime).toBeLessThan(fixed.responseTime);
  expect(clairvoyant.responseTime).toBeGreaterThanOrEqual(clairvoyant.lowerBound);
});

test.each([
  [{ machines: [{}] }, 'machines: needs at least 2'],
  [{ machines: machinesWith(65, 0, saw) }, 'machines: can have at most 64'],
  [{ costs: { insert: 0 } }, 'costs.insert: must be at least'],
  [{ controller: { kind: 'lqr', R: [1, 1, 1] } }, 'controller.R'],
  [{ controller: { kind: 'lqr', Q: { integral: 0 } } }, 'controller.Q.integral: must be above 0'],
])('bad input is refused by name (%#)', (input, message) => {
  expect(() => run(input)).toThrow(message);
});

describe('any scenario', () => {
  const level = fc.constantFrom(1e-6, 0.5, 1, 2, 7, 1e9);
  const load = fc.oneof(
    fc.record({ kind: fc.constant('square'), low: level, high: level, hold: fc.integer({ min: 1, max: 40 }) }),
    fc.record({ kind: fc.constantFrom('poisson', 'poisson-cyclic'), rate: fc.constantFrom(0, 1, 6, 1000) }),
    fc.constant({ kind: 'constant' }),
  );
  const restrained = fc.record({
    kind: fc.constantFrom('lqr', 'flux', 'replication'),
    gate: fc.constantFrom(0, 100),
    deadBand: fc.constantFrom(0, 0.05),
  });
  const scenarios = fc.record({
    seed: fc.nat(1000),
    query: fc.constantFrom('Q1', 'Q2', 'Q3', 'Q4'),
    machines: fc.array(fc.record({ load }), { minLength: 2, maxLength: 6 }),
    networkSlowdown: fc.constantFrom(0.01, 1, 1000),
    costs: fc.record({ cacheTuples: fc.constantFrom(0, 50_000, 1e7) }),
    maxSteps: fc.constant(400),
    controller: fc.oneof(fc.record({ kind: fc.constantFrom(...POLICIES) }), restrained),
  });
  const check = (property) => fc.assert(fc.property(scenarios, property), { seed: 1, numRuns: 150 });

  test('keeps shares that sum to one, time that adds up, and progress that never falls', () => {
    check((input) => {
      const { series, joins, steps } = run(input);
      const copies = input.controller.kind === 'dht' ? 2 : 1;
      const sound = (step) =>
        joins.every(
          ({ allocation }) =>
            allocation.every((row) => row[step] >= 0) && Math.abs(sum(allocation, (row) => row[step]) - copies) < 1e-9,
        ) &&
        series.working.every((row, i) => row[step] >= 0 && row[step] + series.moving[i][step] <= 1 + 1e-9) &&
        series.progress[step] >= (series.progress[step - 1] ?? 0) - 1e-9;
      expect(range(steps).find((step) => !sound(step))).toBeUndefined();
    });
  });

  test('never beats the lower bound, and measures what it runs', () => {
    check((input) => {
      const metrics = measure(input);
      expect(metrics.responseTime ?? Infinity).toBeGreaterThanOrEqual(metrics.lowerBound ?? Infinity);
      expect(Object.values(metrics).some(Number.isNaN)).toBe(false);
      expect(run(input).metrics).toEqual(metrics);
    });
  });
});

test.each(POLICIES)('%s does not see the future', (kind) => {
  const allocationUntil = (later) => {
    const values = [...saw.values.slice(0, 60), later];
    const { joins } = run({
      machines: machinesWith(3, 1, { kind: 'trace', values }),
      controller: { kind },
      maxSteps: 99,
    });
    return joins[0].allocation.map((row) => row.slice(0, 61));
  };
  expect(allocationUntil(1)).toEqual(allocationUntil(30));
});
