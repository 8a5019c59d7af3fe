import { deviation, extent, pairs } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { runOf } from './fixtures/study.ts';
import { STOCK_NAMES, STOCKS } from './scenario.ts';
import { loadTrace } from './traces.ts';

const steps = (values) => pairs(values, (before, after) => after - before);

test('a stock has the range and deviation of Table 1, in whole cents', () => {
  const clusterings = fc.double({ min: 0, max: 1, noNaN: true });
  fc.assert(
    fc.property(fc.constantFrom(...STOCK_NAMES), clusterings, fc.nat(), (stock, clustering, seed) => {
      const trace = finish(loadTrace({ kind: 'stock', stock, clustering }, seed));
      expect(trace).toHaveLength(10_000);
      expect(extent(trace)).toEqual([STOCKS[stock].min, STOCKS[stock].max]);
      expect(Math.abs(deviation(trace) / STOCKS[stock].deviation - 1)).toBeLessThan(0.05001);
      expect(trace.every((price) => price === Math.round(100 * price) / 100)).toBe(true);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test('a change of regime changes the step size at the time given', () => {
  const trace = finish(loadTrace({ kind: 'regime', samples: 8000, before: 0.002, after: 0.015, at: 4000 }, 1));
  expect(deviation(steps(trace.slice(0, 4001))) / 0.002).toBeCloseTo(1, 1);
  expect(deviation(steps(trace.slice(4000))) / 0.015).toBeCloseTo(1, 1);
});

test('clustering is the deviation of log-volatility', () => {
  const changes = steps(finish(loadTrace({ kind: 'walk', samples: 400_000, step: 0.01, clustering: 0.6 }, 1)));
  const levels = Array.from({ length: 3999 }, (_, at) => Math.log(deviation(changes.slice(100 * at, 100 * at + 100))));
  expect(deviation(levels)).toBeCloseTo(0.6, 1);
});

test('changing a result does not change later runs', () => {
  const first = runOf({ seed: 7 });
  const untouched = structuredClone(first);
  first.trace.fill(0);
  expect(runOf({ seed: 7 })).toEqual(untouched);
});
