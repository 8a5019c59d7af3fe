import { expect, test } from 'vitest';
import { formatNumber } from './format.ts';

test.each([
  [0, '0'],
  [-0, '0'],
  [0.65217, '0.652'],
  [-2.5, '−2.5'],
  [999.7, '1000'],
  [12345.6, '12,346'],
  [1e-5, '1e−5'],
  [1.25e10, '1.25e10'],
  [1e20, '1e20'],
])('%d is written %s', (value, text) => {
  expect(formatNumber(value)).toBe(text);
});

test('large whole numbers are grouped at any precision', () => {
  expect([2000, 20_000, 20_000.5].map((value) => formatNumber(value, 6))).toEqual(['2000', '20,000', '20000.5']);
});
