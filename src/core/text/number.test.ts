import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber } from './number.ts';

test.each([
  ['0,5', 0.5],
  ['1,75', 1.75],
  ['0,125', 0.125],
  ['1234,567', 1234.567],
  ['1.000', 1],
  [',5', 0.5],
  ['5.', 5],
  ['1e-3', 0.001],
  ['1,5E+2', 150],
  ['−2', -2],
  ['1e−3', 0.001],
  ['- 2', -2],
  ['-0', 0],
  ['  3\n', 3],
  ['1 000', 1000],
  ['1\u202f000,5', 1000.5],
  ["1'000", 1000],
  ['1,000,000', 1e6],
  ['1,000.5', 1000.5],
  ['1.000,5', 1000.5],
  ['1/3', 1 / 3],
  ['1,5 / 3', 0.5],
])('%j is %d', (text, value) => expect(readNumber(text)).toBe(value));

test.each([
  ['', 'type a number'],
  ['1,000', 'could mean 1000 or 1,'],
  ['12,345', 'could mean 12345 or 12.345'],
  ['1/0', 'divides by zero'],
  ['1e999', 'too large'],
  ...['1 2', '0x10', 'Infinity', '1.2.3', '1,2,3', '3 apples', '1/', '1/2/3', '-', '1e'].map((text) => [
    text,
    'is not a number',
  ]),
])('%j is refused: %s', (text, reason) => expect(() => readNumber(text)).toThrow(reason));

test('every number reads back as itself', () => {
  const finite = fc.double({ noNaN: true, noDefaultInfinity: true });
  fc.assert(
    fc.property(finite, (value) => readNumber(String(value)) === value),
    { seed: 1, numRuns: 2000 },
  );
});

test('any text gives a finite number or a short reason', () => {
  const property = fc.property(fc.string({ unit: fc.constantFrom(..."0019.,e-+/ '−x") }), (text) => {
    try {
      return Number.isFinite(readNumber(text));
    } catch (error) {
      return error.constructor === Error && error.message.length < 120;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 5000 });
});
