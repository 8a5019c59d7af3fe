import { mean, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { CONTENDERS } from './cases.ts';
import { splitterLab } from './index.ts';
import { decisions } from './inspect.ts';
import { unpackCurves } from './packed-curves.ts';
import { splitterScenario } from './presets.ts';
import { measure, simulate } from './simulate.ts';

const run = (input) => finish(simulate(splitterScenario(input)));

test.each([
  [{ workers: [{ count: 1 }] }, 'workers: must count 2 to 64 in all, not 1'],
  [{ workers: [{ count: 64 }, { count: 1 }] }, 'workers: must count 2 to 64 in all, not 65'],
  [{ loads: [{ worker: 4 }] }, 'loads.0.worker: must be at most 3'],
  [{ loads: [{ from: 5, until: 5 }] }, 'loads.0.until: must be after'],
  [{ sendBuffer: 10 }, 'wake: must be at most 10'],
  [{ totalWeight: 2 }, 'totalWeight: must be at least 3'],
  [{ duration: 3 }, 'duration: must span 4 to 20,000 periods, not 3'],
  [{ duration: 20_001 }, 'not 20,001'],
  [{ duration: 83_334, period: 10 }, 'duration: can be at most 83,333 s'],
  [{ controller: { kind: 'oracle', clustering: true } }, 'controller.clustering: is not a known field'],
])('refuses %j', (input, message) => {
  expect(() => splitterScenario(input)).toThrow(message);
});

const extremes = (...values) => fc.constantFrom(...values);
const anyScenario = fc
  .record({
    seed: fc.nat(),
    workers: fc.array(fc.record({ count: extremes(1, 2, 32), speed: extremes(1, 77.7, 1e6) }), {
      minLength: 2,
      maxLength: 2,
    }),
    loads: fc.array(
      fc.record({
        worker: extremes(1, 2),
        slowdown: extremes(1, 1000),
        from: extremes(0, 0.0105, 3),
        until: extremes(null, 3.5),
      }),
      { maxLength: 3 },
    ),
    sendRate: extremes(1, 500, 1e7),
    sendBuffer: extremes(1, 32, 1024),
    wake: extremes(1, 11, 1024),
    mergeBuffer: extremes(1, 256),
    service: extremes('uniform', 'exponential'),
    noise: extremes(0, 1),
    period: extremes(0.001, 0.3, 1000),
    totalWeight: extremes(64, 4000),
    controller: extremes(
      ...Object.values(CONTENDERS),
      { kind: 'fixed', share: 0.999 },
      { kind: 'congestion-index', gain: 1, threshold: 0 },
      { kind: 'blocking-rate', exploration: 2, monotone: false, clustering: true, discountZeros: true, growth: 1.01 },
      { kind: 'blocking-rate', history: false, clustering: true, clusterCut: 0 },
      { kind: 'wait-length', optimism: 2, growth: 10 },
    ),
  })
  .map((input) => ({ ...input, wake: Math.min(input.wake, input.sendBuffer), duration: 12 * input.period }))
  .filter(({ duration, sendRate, workers }) => duration * Math.min(sendRate, 64 * sum(workers, (w) => w.speed)) < 2e5)
  .map(splitterScenario);

test('extreme scenarios end in finite figures, whole weights and shares that add up', () => {
  fc.assert(
    fc.property(anyScenario, (scenario) => {
      const result = finish(simulate(scenario));
      const { metrics, series } = result;
      expect(Object.values(metrics).every((value) => value === null || Number.isFinite(value))).toBe(true);
      const table = splitterLab.table(result);
      expect(table.every(({ values }) => values.length === 12 && values.every(Number.isFinite))).toBe(true);
      for (const sample of range(12)) {
        expect(sum(series.weight, (row) => row[sample])).toBeCloseTo(1, 9);
        expect(sum(series.blockingRate, (row) => row[sample])).toBeLessThanOrEqual(1 + 1e-9);
      }
      for (const { weights } of finish(decisions(scenario))) {
        expect(weights.every((weight) => Number.isInteger(weight) && weight >= 1)).toBe(true);
      }
      expect(finish(measure(scenario))).toEqual(metrics);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('a seed fixes the run, and another seed changes it', () => {
  expect(run({ duration: 10 })).toEqual(run({ duration: 10 }));
  expect(run({ duration: 10, seed: 2 }).series.output).not.toEqual(run({ duration: 10 }).series.output);
});

test('capacity follows the heaviest load, even one that starts within a period', () => {
  const loads = [
    { worker: 1, slowdown: 2, from: 1.5 },
    { worker: 1, slowdown: 10, from: 3, until: 4 },
  ];
  expect([...run({ duration: 5, loads }).series.capacity]).toEqual([6000, 5500, 5000, 4200, 5000]);
});

test('a long run streams prefixes of a result that has at most 400 samples and loses no tuple', () => {
  const scenario = splitterScenario({ duration: 2001, sendRate: 63, workers: [{ count: 3, speed: 20 }] });
  const job = simulate(scenario);
  let step = job.next();
  while (step.value.done < 0.5) step = job.next();
  const half = step.value.partial().series;
  const { series, metrics } = finish(job);
  expect(series.time).toHaveLength(334);
  expect(half.weight[0]).toEqual(series.weight[0].slice(0, 166));
  expect(6 * sum(series.output.subarray(0, 333)) + 3 * series.output[333]).toBeCloseTo(metrics.tuples, 6);
  expect(finish(decisions(scenario))).toHaveLength(334);
});

test('each recorded decision gives the next period its weights, from a monotone fit of its points', () => {
  const scenario = splitterScenario({ duration: 30, loads: [{ worker: 1, from: 10 }] });
  const { series } = finish(simulate(scenario));
  for (const [sample, decision] of finish(decisions(scenario)).slice(0, -1).entries()) {
    expect(decision.weights.map((weight) => weight / 1000)).toEqual(series.weight.map((row) => row[sample + 1]));
    const [points] = unpackCurves(decision.points);
    const [curve] = unpackCurves(decision.curves);
    expect(curve.weights).toEqual(points.weights);
    expect(curve.rates).toEqual(curve.rates.toSorted((a, b) => a - b));
    expect(mean(curve.rates)).toBeCloseTo(mean(points.rates), 6);
  }
});
