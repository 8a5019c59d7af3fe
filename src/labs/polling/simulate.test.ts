import { bisectRight, range } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { ultimateGain } from './arx.ts';
import { metricsOf, runOf } from './fixtures/study.ts';
import { pollingLab } from './index.ts';
import { HAND_SET_POSITIONAL, pollingScenario } from './presets.ts';

const recorded = (values) => ({ kind: 'recorded', values });
const whole = (min, max) => fc.integer({ min, max });
const oneOf = fc.constantFrom;

const causalControllers = fc.oneof(
  fc.record({
    kind: oneOf('proportional'),
    form: oneOf('incremental', 'positional'),
    tuning: oneOf('ziegler-nichols', 'manual'),
    K: oneOf(1e-3, 5, 1e4),
    detune: fc.boolean(),
    detuneAfter: whole(1, 10),
  }),
  fc.record({
    kind: oneOf('lqr'),
    input: oneOf('ttr', 'reciprocal'),
    R: oneOf(1e-8, 1, 1e8),
    law: oneOf('magnitude', 'signed'),
  }),
  fc.record({
    kind: oneOf('volatility'),
    scale: oneOf(0.01, 5, 1000),
    exponent: oneOf(0, 0.3, 2),
    memory: oneOf(2, 1e5),
    readsSkipped: fc.boolean(),
  }),
  fc.record({ kind: oneOf('timer'), interval: whole(1, 500) }),
);
const scenarios = fc.record({
  seed: fc.nat(),
  coherency: oneOf(1e-9, 0.5, 2, 1e15),
  trace: fc
    .array(fc.oneof({ weight: 30, arbitrary: whole(-3, 3) }, oneOf(-1e15, 1e15, 5e-324)), {
      minLength: 2,
      maxLength: 400,
      size: 'max',
    })
    .map(recorded),
  controller: causalControllers,
  identification: fc.record({
    input: oneOf('random', 'cyclic'),
    polls: whole(10, 30),
    window: oneOf('moving', 'fixed'),
    windowPolls: whole(10, 30),
  }),
  cap: fc.record({ max: oneOf(1, 4, 60, 10_000), adaptive: fc.boolean(), polls: whole(1, 50) }),
});

describe('any scenario', () => {
  const forAny = (check) => fc.assert(fc.property(scenarios, check), { seed: 1, numRuns: 400 });

  test('gives finite numbers, and the infidelity that replaying its polls gives', () =>
    forAny((fields) => {
      const { metrics, polls, trace, frontier } = runOf(fields);
      const series = [...Object.values(polls), frontier.infidelity, Object.values(metrics).map(Number)];
      expect(series.every((values) => values.every(Number.isFinite))).toBe(true);
      const errors = trace.map((value, time) => Math.abs(value - trace[polls.time[bisectRight(polls.time, time) - 1]]));
      const stale = errors.filter((error) => error > fields.coherency * (1 + 1e-7));
      expect(metrics.infidelity).toBe(stale.length / trace.length);
      expect(metrics.overhead).toBeCloseTo(polls.time.length / trace.length, 12);
      expect(polls.ttr.every((ttr, k) => k === 0 || (ttr >= 1 && ttr <= (polls.cap[k] || Infinity)))).toBe(true);
      expect(metricsOf(fields)).toEqual(metrics);
    }));

  test('decides without seeing the future', () =>
    forAny((fields) => {
      const { values } = fields.trace;
      const cut = values.length >> 1;
      const { time } = runOf(fields).polls;
      const changed = runOf({
        ...fields,
        trace: recorded(values.map((value, at) => (at > cut ? 7 * (at % 3) : value))),
      });
      const decidedByCut = bisectRight(time, cut) + 1;
      expect(changed.polls.time.slice(0, decidedByCut)).toEqual(time.slice(0, decidedByCut));
    }));
});

describe('identification', () => {
  test('probes with the cycle 1 to 5, or with those numbers at random', () => {
    const probes = (input) => [...runOf({ identification: { input } }).polls.ttr.slice(1, 21)];
    expect(probes('cyclic')).toEqual(range(20).map((k) => (k % 5) + 1));
    expect(new Set(probes('random'))).toEqual(new Set([1, 2, 3, 4, 5]));
    expect(probes('random')).not.toEqual(probes('cyclic'));
  });

  test('refits a moving window every 50 polls, and a fixed one never', () => {
    const { fits } = runOf({});
    const later = fits.slice(fits.findIndex((fit) => !fit.rejection));
    expect(later.length).toBeGreaterThan(5);
    for (const k of range(1, later.length))
      expect(later[k]).toMatchObject({ first: later[k - 1].last + 1, last: later[k - 1].last + 50 });
    expect(metricsOf({ identification: { window: 'fixed' } }).fitsAccepted).toBe(1);
  });

  test('goes on probing a source that never moves', () => {
    const { metrics, fits } = runOf({ trace: recorded(Array(3000).fill(5)) });
    expect(fits.map((fit) => fit.rejection)).toEqual(['singular']);
    expect(metrics).toMatchObject({ fitsAccepted: 0, infidelity: 0, timerRatio: null });
    expect(metrics.overhead).toBeCloseTo(1 / 3, 1);
  });

  test('goes on probing when the LQR cannot stabilize the model', () => {
    // The change at each poll doubles whatever the wait: a mode at 2 that the input cannot reach.
    const values = [0];
    for (const k of range(15)) {
      const change = 1 + 2 ** k + (k % 2 ? 1 : -1) / 2;
      values.push(...Array(k % 5).fill(values.at(-1)), values.at(-1) + change);
    }
    const { fits, polls } = runOf({
      coherency: 1,
      trace: recorded(values),
      controller: { kind: 'lqr' },
      identification: { input: 'cyclic', polls: 10 },
      cap: { adaptive: false },
    });
    expect(fits).toMatchObject([{ rejection: 'not-stabilizable', gain: [] }]);
    expect([...polls.ttr.slice(11)]).toEqual([1, 2, 3, 4, 5]);
  });
});

describe('proportional control', () => {
  const fixed = { identification: { window: 'fixed' }, cap: { adaptive: false } };

  test('adds -K y to a fractional TTR, with K half the ultimate gain', () => {
    const { polls, fits } = runOf(fixed);
    const { model, gain, last } = fits.at(-1);
    expect(gain).toEqual([ultimateGain(model) / 2]);
    let level = polls.ttr[last];
    for (const k of range(last, polls.ttr.length - 1)) {
      level = Math.min(60, Math.max(1, level - gain[0] * polls.y[k]));
      expect(polls.ttr[k + 1]).toBe(Math.round(level));
    }
  });

  test('cuts the gain after each string of limit violations', () => {
    const controller = { ...HAND_SET_POSITIONAL, detune: true, detuneAfter: 3, detuneFactor: 0.95 };
    const { polls, fits, metrics } = runOf({ ...fixed, controller, coherency: 0.03 });
    let [K, inARow] = [60, 0];
    for (const k of range(fits.at(-1).last, polls.ttr.length - 1)) {
      expect(polls.requested[k + 1]).toBeCloseTo(Math.round(-K * polls.y[k]));
      inARow = polls.requested[k + 1] === polls.ttr[k + 1] ? 0 : inARow + 1;
      if (inARow === 3) [K, inARow] = [0.95 * K, 0];
    }
    expect(metrics.detunings).toBeGreaterThan(0);
  });
});

test('the adaptive cap is 60 - 59 f, for the infidelity f of the last 50 polls', () => {
  const { polls, trace } = runOf({});
  for (const k of [60, 200, 400]) {
    const values = [...trace.slice(polls.time[k - 50], polls.time[k] + 1)];
    const intervals = [...polls.ttr.slice(k - 49, k + 1)];
    const replay = metricsOf({ trace: recorded(values), controller: { kind: 'manual', intervals } });
    const f = (replay.infidelity * values.length) / (values.length - 1);
    expect(polls.cap[k + 1]).toBe(Math.round(60 - 59 * f));
  }
});

test.each([true, false])(
  'the scheduler settles at scale (c^2 / variance)^exponent (skipped values: %s)',
  (readsSkipped) => {
    // On a ramp of slope m, a change over n samples gives a variance of m^2 n, and a change over one gives m^2.
    const controller = { kind: 'volatility', scale: 2, exponent: 0.5, readsSkipped };
    const { polls } = runOf({
      coherency: 32,
      trace: recorded(range(5000)),
      controller,
      cap: { max: 100, adaptive: false },
    });
    expect(polls.ttr.at(-1)).toBe(readsSkipped ? 64 : 16);
  },
);

test('polling by hand shows nothing past the latest poll, and stops at the end of the trace', () => {
  const byHand = (intervals) => runOf({ trace: recorded(range(10)), controller: { kind: 'manual', intervals } });
  expect([...byHand([]).trace]).toEqual([0]);
  expect([...byHand([2, 3]).trace]).toEqual(range(6));
  expect(byHand([2, 3, 50, 1]).metrics).toMatchObject({ samples: 10, polls: 3 });
});

test('the units of the trace do not matter', () => {
  const values = [...runOf({}).trace].map((price) => Math.round(100 * price));
  for (const kind of ['proportional', 'lqr', 'volatility', 'clairvoyant']) {
    const small = { coherency: 5 / 1024, trace: recorded(values.map((value) => value / 1024)), controller: { kind } };
    expect(metricsOf(small)).toEqual(metricsOf({ coherency: 5, trace: recorded(values), controller: { kind } }));
  }
});

test('a long run streams results that grow toward the final one', () => {
  const scenario = pollingScenario({ trace: { kind: 'walk', samples: 300_000 } });
  const [first] = Array.from(pollingLab.run(scenario), ({ partial }) => partial?.().metrics).filter(Boolean);
  expect(first.samples).toBeLessThan(300_000);
  expect(first.infidelity).toBeCloseTo(finish(pollingLab.measure(scenario)).infidelity, 1);
});

test('the table has one row for each poll', () => {
  const result = runOf({ trace: recorded([5, 6, 8, 9, 4]), coherency: 2, controller: { kind: 'timer', interval: 2 } });
  const columns = Object.fromEntries(pollingLab.table(result).map(({ name, values }) => [name, Array.from(values)]));
  expect(columns).toMatchObject({ time: [0, 2, 4], value: [5, 8, 4], ttr: [null, 2, 2], y: [null, 0.5, 1] });
});

test.each([
  [{ coherency: 0 }, 'coherency: must be at least 1e-9'],
  [{ trace: { kind: 'walk', samples: 1_000_001 } }, 'trace.samples: must be at most 1,000,000'],
  [{ trace: recorded([1]) }, 'trace.values: must be a list of two or more numbers'],
  [{ trace: recorded([1, Number.NaN]) }, 'trace.values.1: must be a number'],
  [{ trace: recorded(Array(1_000_001).fill(0)) }, 'trace.values: can have at most 1,000,000'],
  [{ controller: { kind: 'manual', intervals: [3, 0] } }, 'controller.intervals.1: must be at least 1'],
  [{ controller: { kind: 'timer', R: 1 } }, 'controller.R: is not a known field'],
])('bad input %# is refused by name', (fields, message) => {
  expect(() => pollingScenario(fields)).toThrow(message);
});
