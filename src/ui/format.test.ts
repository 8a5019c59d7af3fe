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
