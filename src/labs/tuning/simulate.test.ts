import { max, range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FieldError } from '../../core/field-error.ts';
import { finish } from '../../core/job.ts';
import runs from './fixtures/tuning-runs.json' with { type: 'json' };
import { inspect } from './inspect.ts';
import { poles } from './poles.ts';
import { tuningPresets } from './presets.ts';
import { weightSizes } from './scenario.ts';
import { measure, simulate, watch } from './simulate.ts';
import { constant, run, scenarioOf } from './testing.ts';

const distance = (rows, expected) =>
  max(expected, (row, i) => max(row, (value, j) => Math.abs(rows[i][j] - value) || 0));
const allFinite = (value) =>
  typeof value === 'number'
    ? Number.isFinite(value)
    : typeof value !== 'object' || Object.values(value ?? {}).every(allFinite);

test.each(runs.cases.map((entry) => [entry.name, entry]))("%s matches SciPy's run", (_, { scenario, series, gain }) => {
  const result = run(scenario);
  expect(allFinite(result)).toBe(true);
  for (const name of Object.keys(series)) {
    expect(result.series[name][0]).toHaveLength(scenario.steps);
    expect(distance(result.series[name], series[name])).toBeLessThan(1e-9);
  }
  expect(result.gain[0]).toHaveLength(gain[0].length);
  expect(distance(result.gain, gain)).toBeLessThan(1e-9);
});

test('measure and watch agree with run', () => {
  for (const { scenario } of Object.values(tuningPresets)) {
    const { gain, ...result } = run(scenario);
    expect(finish(measure(scenario))).toEqual(result.metrics);
    expect(finish(watch(scenario))).toEqual({ ...result, shownGain: gain });
  }
});

test('the gain is formed only when read, and only controllers with feedback have one', () => {
  expect(Object.getOwnPropertyDescriptor(run({}), 'gain')).toMatchObject({
    get: expect.any(Function),
    enumerable: true,
  });
  expect(run({ controller: { kind: 'flux' } })).not.toHaveProperty('gain');
});

test.each([
  { kind: 'lqr', Q: range(2046).map((i) => 1 + (i % 5)), exactModel: true, antiWindup: true },
  { kind: 'lqr-normalized' },
  { kind: 'lqr-incremental' },
  { kind: 'pole-placement' },
])('1,024 machines under $kind stream in short batches', (controller) => {
  const machines = range(1024).map(() => ({ load: { kind: 'poisson' } }));
  const job = watch(scenarioOf({ steps: 4000, machines, controller }));
  const first = job.next().value.partial();
  const second = job.next().value.partial();
  const { length } = first.series.allocation[0];
  expect(length).toBeLessThan(10);
  expect(second.series.allocation[1023].slice(0, length)).toEqual(first.series.allocation[1023]);
  expect(allFinite(second)).toBe(true);
});

test.each([
  [{ machines: constant(1) }, 'machines: needs at least 2'],
  [{ machines: constant(...range(1, 1026)) }, 'machines: can have at most 1024'],
  [{ steps: 100_001 }, 'steps: must be at most 100,000'],
  [{ steps: 4001, machines: constant(...range(1, 1025)) }, 'steps: can be at most 4,000 with 1024 machines'],
  [{ controller: { kind: 'lqr', R: [1, 2, 3] } }, 'controller.R: needs 2 on its diagonal, not 3'],
  [{ controller: { kind: 'lqr', R: [[1, 0], [0]] } }, 'controller.R: needs to be 2 x 2, but row 2 has length 1'],
  [{ controller: { kind: 'lqr', R: [[1]] }, machines: constant(...range(1, 66)) }, 'at most 64 machines'],
  [{ controller: { kind: 'lqr', Q: { error: 1, integral: 0 } } }, 'controller.Q.integral: must be above 0'],
  [{ controller: { kind: 'lqr-incremental', Q: { error: 1 } } }, 'controller.Q: must be a number'],
  [{ controller: { kind: 'none', R: 1 } }, 'controller.R: is not a known field'],
  [{ plant: { initialAllocation: [1, 1] } }, 'plant.initialAllocation: needs 3 shares'],
  [{ plant: { initialAllocation: [0, 0, 0] } }, 'plant.initialAllocation: must give some machine'],
])('refusal %# names its field', (fields, message) => {
  expect(() => run(fields)).toThrow(message);
});

const spread = (low, high) =>
  fc.oneof(fc.constantFrom(low, high, 0), fc.integer({ min: low, max: high })).map((power) => 10 ** power);
const between = (min, max) => fc.oneof(fc.constantFrom(min, max, 0), fc.double({ min, max, noNaN: true }));
const level = spread(-6, 9);
const load = fc.oneof(
  fc.record({ kind: fc.constant('constant'), level }),
  fc.record({ kind: fc.constant('square'), low: level, high: level, hold: fc.integer({ min: 1, max: 4 }) }),
  fc.record({ kind: fc.constant('poisson'), rate: between(0, 1000) }),
);

function weight(size) {
  const diagonal = fc.array(spread(-15, 15), { minLength: size, maxLength: size });
  const full = diagonal.map((d) => d.map((a, i) => d.map((b, j) => (i === j ? a : Math.sqrt(a * b) / 2))));
  return fc.oneof(spread(-15, 15), diagonal, full);
}

function controller(P) {
  const lqr = (kind, more = {}) => {
    const sizes = weightSizes(kind, P);
    return fc.record({ kind: fc.constant(kind), Q: weight(sizes.Q), R: weight(sizes.R), ...more });
  };
  const switches = ['exactModel', 'smoothStart', 'antiWindup', 'projection', 'frozenGain'];
  const pair = fc.record({ kind: fc.constant('complex'), re: between(-1.5, 1.5), im: between(0, 1.5) });
  return fc.oneof(
    lqr('lqr', { ...Object.fromEntries(switches.map((name) => [name, fc.boolean()])), deadBand: between(0, 1) }),
    lqr('lqr-normalized'),
    lqr('lqr-incremental'),
    fc.record({ kind: fc.constant('pi'), kp: between(-1e6, 1e6), ki: between(-1e6, 1e6) }),
    fc.record({ kind: fc.constant('pole-placement'), poles: pair }),
    fc.record({ kind: fc.constantFrom('proportional', 'flux', 'none') }),
  );
}

const extremeScenario = fc.integer({ min: 2, max: 4 }).chain((P) =>
  fc.record({
    steps: fc.integer({ min: 1, max: 8 }),
    machines: fc.array(fc.record({ load }), { minLength: P, maxLength: P }),
    controller: controller(P),
    plant: fc.record({ noise: between(0, 1), disturbance: between(0, 1), delay: fc.constantFrom(0, 1, 5) }),
  }),
);

test('a scenario at the edges of its ranges gives finite numbers, or is refused at its weights', () => {
  fc.assert(
    fc.property(extremeScenario, (fields) => {
      const scenario = scenarioOf(fields);
      const query = { scenario, step: 6 };
      try {
        expect(allFinite([simulate(scenario), inspect(query), poles(query)].map(finish))).toBe(true);
      } catch (error) {
        if (!(error instanceof FieldError && error.path === 'controller.Q')) throw error;
        expect([scenario.controller.Q, scenario.controller.R].some(Array.isArray)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});
