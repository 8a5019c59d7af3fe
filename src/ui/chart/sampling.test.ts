import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { domainOf } from './frame.ts';
import { spansWhere } from './marks.ts';
import { visibleIndices } from './sampling.ts';

const values = fc.array(fc.double({ min: -1e9, max: 1e9, noNaN: true }), { minLength: 2, maxLength: 400, size: 'max' });

test('a thinned series keeps its ends and its extremes, in order, in a few points a pixel', () => {
  fc.assert(
    fc.property(values, fc.integer({ min: 1, max: 40 }), (y, pixels) => {
      const indices = visibleIndices({}, y, 0, y.length - 1, pixels);
      const kept = indices.map((index) => y[index]);
      expect([indices[0], indices.at(-1)]).toEqual([0, y.length - 1]);
      expect(Math.min(...kept) === Math.min(...y) && Math.max(...kept) === Math.max(...y)).toBe(true);
      expect(indices).toEqual(indices.toSorted((a, b) => a - b));
      expect(indices.length).toBeLessThanOrEqual(2 * pixels + 2);
    }),
    { seed: 1 },
  );
});

test('an axis always has room between its ends, whatever it is given', () => {
  const awkward = fc.array(fc.constantFrom(0, 5, -5, 1e-9, 1e12, Number.NaN, Infinity, -Infinity), { maxLength: 3 });
  fc.assert(
    fc.property(awkward, fc.constantFrom({}, { min: 0 }, { log: true }), (y, axis) => {
      const [low, high] = domainOf('y', axis, { lines: [{ y }] });
      expect(high - low).toBeGreaterThan(0);
      expect(Number.isFinite(axis.log ? Math.log(high / low) : high - low)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('neighbouring samples make one span', () => {
  expect(spansWhere(6, (index) => [1, 1, 0, 0, 1, 1][index], 0.5)).toEqual([
    [0, 1],
    [2, 3],
  ]);
});
