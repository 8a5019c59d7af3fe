import { sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { projectOntoSimplex } from './simplex.ts';

const projected = (values) => {
  const shares = Float64Array.from(values);
  projectOntoSimplex(shares);
  return [...shares];
};

test('the projection is valid, and no corner of the simplex lies in a nearer direction', () => {
  fc.assert(
    fc.property(fc.array(fc.double({ min: -3, max: 3, noNaN: true }), { minLength: 1, maxLength: 30 }), (values) => {
      const shares = projected(values);
      const left = values.map((value, i) => value - shares[i]);
      expect(Math.min(...shares)).toBeGreaterThanOrEqual(0);
      expect(sum(shares)).toBeCloseTo(1, 12);
      expect(Math.max(...left)).toBeLessThan(sum(left, (entry, i) => entry * shares[i]) + 1e-12);
    }),
    { seed: 1 },
  );
});

test('a huge request still gives shares that sum to 1', () => {
  expect(projected([1e30, -1e30, 1e30])).toEqual([0.5, 0, 0.5]);
});
