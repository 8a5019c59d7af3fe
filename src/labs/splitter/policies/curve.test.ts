import { max, min, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { cluster, knee } from './clusters.ts';
import { monotoneFit, pool, rateAt } from './curve.ts';

test('the monotone fit equals the max-min formula for isotonic regression', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(20), fc.integer({ min: 1, max: 5 })), { maxLength: 10 }), (points) => {
      const meanOf = (first, last) => {
        const block = points.slice(first, last + 1);
        return sum(block, ([value, count]) => value * count) / sum(block, ([, count]) => count);
      };
      const fitted = monotoneFit(
        points.map(([value]) => value),
        points.map(([, count]) => count),
      );
      for (const i of range(points.length)) {
        const expected = max(range(i + 1), (first) => min(range(i, points.length), (last) => meanOf(first, last)));
        expect(fitted[i]).toBeCloseTo(expected, 10);
      }
    }),
    { seed: 1 },
  );
});

test('F runs from the origin through the points, then along the last ray', () => {
  const curve = { weights: [10, 20], rates: [0.1, 0.5] };
  expect([0, 5, 10, 15, 20, 40].map((weight) => rateAt(curve, weight))).toEqual(
    [0, 0.05, 0.1, 0.3, 0.5, 1].map((rate) => expect.closeTo(rate, 12)),
  );
});

test('pooling averages the members that visited each weight', () => {
  const histories = [
    { weights: [2, 10], rates: [0, 0.25] },
    { weights: [5, 10], rates: [0.5, 0.75] },
  ];
  expect(pool(histories)).toEqual({ weights: [2, 5, 10], rates: [0, 0.5, 0.5], counts: [1, 1, 2] });
});

test('the knee is the first weight that a scan finds above the floor', () => {
  const points = fc.uniqueArray(fc.tuple(fc.integer({ min: 1, max: 99 }), fc.constantFrom(0, 0.0007, 0.002, 0.4)), {
    selector: ([weight]) => weight,
  });
  fc.assert(
    fc.property(points, (unsorted) => {
      const sorted = unsorted.toSorted(([a], [b]) => a - b);
      const curve = { weights: sorted.map(([weight]) => weight), rates: sorted.map(([, rate]) => rate) };
      expect(knee(curve, 100)).toBe(range(1, 101).find((weight) => rateAt(curve, weight) > 0.001) ?? 100);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('clusters partition the connections, stay within the cut, and cannot be joined further', () => {
  const signature = fc.array(fc.nat(8), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(signature, { minLength: 1, maxLength: 12 }), fc.nat(6), (signatures, cut) => {
      const diameter = (members) =>
        max(range(3), (k) => max(members, (j) => signatures[j][k]) - min(members, (j) => signatures[j][k]));
      const clusters = cluster(signatures, cut);
      expect(clusters.flat().sort((a, b) => a - b)).toEqual(range(signatures.length));
      for (const [index, members] of clusters.entries()) {
        expect(members[0]).toBe(min(members));
        expect(diameter(members)).toBeLessThanOrEqual(cut);
        for (const other of clusters.slice(index + 1)) expect(diameter([...members, ...other])).toBeGreaterThan(cut);
      }
    }),
    { seed: 1 },
  );
});
