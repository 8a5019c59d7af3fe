import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { createRandom, normal } from './random.ts';
import { improvement, summarize, tCritical } from './statistics.ts';

test.each([
  [1, 12.7062],
  [9, 2.26216],
  [10, 2.22814],
  [30, 2.04227],
  [120, 1.97993],
])('t with %d degrees of freedom is %d', (degrees, expected) => {
  expect(tCritical(degrees)).toBeCloseTo(expected, 4);
});

test('a summary has an interval only from two samples on', () => {
  expect(summarize([])).toBeNull();
  expect(summarize([4])).toEqual({ count: 1, mean: 4, median: 4, margin: null });
  expect(summarize([1, 2, 6])).toEqual({ count: 3, mean: 3, median: 2, margin: expect.closeTo(6.5724, 3) });
});

test('noise that a pair shares leaves no doubt about the improvement', () => {
  expect(improvement([3, 6, 30], [4, 8, 40])).toMatchObject({ value: 0.25, margin: expect.closeTo(0, 12) });
});

test('intervals cover the truth 95 times in 100', () => {
  const random = createRandom(1);
  const draw = (centre) => range(10).map(() => centre + normal(random));
  const coverage = (covers) => range(4000).filter(covers).length / 4000;
  const ofMean = coverage(() => {
    const { mean, margin } = summarize(draw(5));
    return Math.abs(mean - 5) < margin;
  });
  const ofImprovement = coverage(() => {
    const { value, margin } = improvement(draw(15), draw(20));
    return Math.abs(value - 0.25) < margin;
  });
  expect(Math.abs(ofMean - 0.95)).toBeLessThan(0.012);
  expect(Math.abs(ofImprovement - 0.95)).toBeLessThan(0.012);
});
