import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridBetween, resample, usualStep } from './resample.ts';

const times = Float64Array.of(0, 10, 10, 20, 50, 55);
const values = Float64Array.of(1, 2, 4, 5, 6, 8);

test('means average the rows of each interval, and hold over empty ones', () => {
  const result = resample(times, values, gridBetween(0, 55, 10), 'mean');
  expect(result).toEqual({ values: Float64Array.of(1, 3, 5, 5, 5, 7), held: 2 });
});

test('holding never looks ahead', () => {
  expect(resample(times, values, gridBetween(5, 55, 25), 'hold').values).toEqual(Float64Array.of(1, 5, 8));
});

test('the usual step passes over repeats and gaps', () => {
  expect(usualStep(times)).toBe(10);
  expect(usualStep(Float64Array.of(3))).toBe(1);
});

test('evenly spaced rows come through unchanged, whatever the rounding of their times', () => {
  const spacing = fc.constantFrom(0.001, 0.1, 0.3, 1 / 3, 300, 86_400, 604_800, 12_345);
  const lists = fc.float64Array({ minLength: 2, maxLength: 200, min: 1, max: 9, noNaN: true, size: 'max' });
  const origins = fc.constantFrom(0, 1.7e9);
  const property = fc.property(
    spacing,
    origins,
    lists,
    fc.constantFrom('mean', 'hold'),
    (step, origin, list, method) => {
      const even = list.map((_, row) => origin + row * step);
      expect(resample(even, list, gridBetween(even[0], even.at(-1), usualStep(even)), method).values).toEqual(list);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
