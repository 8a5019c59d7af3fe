import { mean, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Baselines } from './baselines.ts';
import { metricsOf, runOf, SEEDS } from './fixtures/study.ts';

/** By the midpoint rule, independent of any library. */
function erfc(x) {
  const width = 1e-3;
  return (2 / Math.sqrt(Math.PI)) * width * sum(range(x + width / 2, x + 7, width), (t) => Math.exp(-t * t));
}

/** A timer of interval n on a Gaussian walk of step s: the mean over ages t of P(|N(0, t s^2)| > c). */
const exactInfidelity = (s, c, n) => sum(range(1, n), (t) => erfc(c / (s * Math.sqrt(2 * t)))) / n;

test.each([
  [0.01, 0.05, 22],
  [0.02, 0.03, 7],
  [0.01, 0.1, 300],
])('a timer on a walk of step %f with c = %f and interval %i meets the exact formula', (step, coherency, interval) => {
  const runs = SEEDS.slice(0, 4).map((seed) =>
    metricsOf({
      seed,
      coherency,
      trace: { kind: 'walk', step, samples: 1000 * interval },
      controller: { kind: 'timer', interval },
    }),
  );
  const exact = exactInfidelity(step, coherency, interval);
  expect(Math.abs(mean(runs, (run) => run.infidelity) - exact)).toBeLessThan(0.01);
  expect(Math.abs(mean(runs, (run) => run.timerInfidelity) - exact)).toBeLessThan(0.005);
});

test('the frontier is the mean of real timers over every starting phase', () => {
  const traces = fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 30, maxLength: 80 });
  fc.assert(
    fc.property(traces, fc.integer({ min: 1, max: 25 }), (values, interval) => {
      const stale = range(interval).flatMap((phase) =>
        range(phase, values.length).map((t) => Math.abs(values[t] - values[t - ((t - phase) % interval)]) > 2),
      );
      const { frontier } = runOf({ coherency: 2, trace: { kind: 'recorded', values } });
      expect(frontier.infidelity[interval - 1]).toBeCloseTo(mean(stale, Number), 12);
    }),
    { seed: 1 },
  );
});

test('between whole intervals the frontier is a straight line in overhead', () => {
  const baselines = new Baselines(runOf({}).trace, 0.03);
  expect(baselines.timerInfidelity(3)).toBeNull();
  Array.from(baselines.extend(3));
  const halfway = 2 / (1 / 2 + 1 / 3);
  const ends = [2, 3].map((interval) => baselines.timerInfidelity(interval));
  expect(baselines.timerInfidelity(halfway)).toBeCloseTo(mean(ends), 5);
});

test('the clairvoyant poller is never wrong, and polls only when it would be', () => {
  const { metrics, polls } = runOf({ controller: { kind: 'clairvoyant' } });
  expect(metrics.infidelity).toBe(0);
  expect(metrics.overhead).toBeCloseTo(metrics.clairvoyantOverhead, 12);
  expect(Math.min(...polls.y.slice(1))).toBeGreaterThan(0);
});

test('a change of exactly c is within c, on a cent grid', () => {
  const values = [106.64, 106.69, 106.59, 106.7];
  const fields = { trace: { kind: 'recorded', values }, controller: { kind: 'timer', interval: 10 } };
  expect(metricsOf(fields).infidelity).toBe(1 / 4);
});
