import { cumsum, max, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { equalWeights, fox, weightsFor } from './fox.ts';

function bruteForce(total, lower, upper, cost) {
  let best = Infinity;
  for (const a of range(lower[0], upper[0] + 1)) {
    for (const b of range(lower[1], upper[1] + 1)) {
      const c = total - a - b;
      if (c >= lower[2] && c <= upper[2]) best = Math.min(best, Math.max(cost(0, a), cost(1, b), cost(2, c)));
    }
  }
  return best;
}

const worst = (weights, cost) => max(weights, (weight, j) => cost(j, weight));
const three = (arbitrary) => fc.tuple(arbitrary, arbitrary, arbitrary);

test('Fox matches brute force on bounded problems with flat stretches and ties', () => {
  const rises = fc.array(fc.nat(3), { minLength: 31, maxLength: 31 });
  fc.assert(
    fc.property(three(rises), three(fc.nat(10)), three(fc.nat(20)), fc.nat(), (steps, lower, room, extra) => {
      const curves = steps.map((step) => cumsum(step));
      const cost = (j, weight) => curves[j][weight];
      const upper = lower.map((low, j) => low + room[j]);
      const total = sum(lower) + (extra % (sum(room) + 1));
      const weights = fox({ total, lower, upper, cost, tieBreak: (j) => -j });
      expect(sum(weights)).toBe(total);
      expect(weights.every((weight, j) => weight >= lower[j] && weight <= upper[j])).toBe(true);
      expect(worst(weights, cost)).toBe(bruteForce(total, lower, upper, cost));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('Fox is not exact once a curve falls, which is why the fit is monotone', () => {
  const curves = [
    [0, 9, 1, 1],
    [0, 2, 3, 4],
    [0, 5, 6, 7],
  ];
  const cost = (j, weight) => curves[j][weight];
  const bounds = { lower: [0, 0, 0], upper: [3, 3, 3] };
  expect(worst(fox({ total: 3, ...bounds, cost }), cost)).toBe(4);
  expect(bruteForce(3, bounds.lower, bounds.upper, cost)).toBe(1);
});

test('weights for known speeds are optimal, though they skip most of the greedy steps', () => {
  fc.assert(
    fc.property(three(fc.integer({ min: 1, max: 500 })), fc.integer({ min: 3, max: 40 }), (speeds, total) => {
      const cost = (j, weight) => weight / speeds[j];
      const weights = weightsFor(speeds, total);
      expect(sum(weights)).toBe(total);
      expect(worst(weights, cost)).toBe(bruteForce(total, [1, 1, 1], [total, total, total], cost));
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(equalWeights(3, 1000)).toEqual([334, 333, 333]);
});
