import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readWeight, writeWeight } from './matrix.ts';

test.each([
  '[1.5 -2; -2 4]',
  '[1.5,-2;-2,4]',
  'Q = [1.5, −2\r\n −2, 4];',
  '[3/2 -2; -2 4;]',
  '[1,5 -2; -2 4]',
  '[[1.5,-2],[-2,4]]',
  'np.array([[1.5, -2],\n  [-2, 4],\n], dtype=np.float64)',
  'array([[ 1.5, -2. ],\n       [-2. ,  4. ]])',
  '[[ 1.5e+00 -2.0e+00]\n [-2.0e+00\n  4.0e+00]]',
  '[3 -4; -4 8] / 2',
  '1,5\t-2\r\n-2\t4\r\n',
  '1,5;-2\n-2;4',
  '1.5,-2\n-2,4',
  '1.5 -2; -2 4',
  '"1,5","-2"\r\n"-2","4"\r\n',
  '1.5,-2\n-2,4\n,\n,\n',
  '1,5;-2\n-2;4\n;\n',
  '［１．５，－２；－２，４］',
  'R =\n\n   1.0e+03 *\n\n    0.0015   -0.0020\n   -0.0020    0.0040\n',
  'R =\n\n    1.5000   -2.0000\n   -2.0000    4.0000\n',
])('%j is a full matrix', (text) =>
  expect(readWeight(text)).toEqual([
    [1.5, -2],
    [-2, 4],
  ]),
);

test.each([
  ['0,5', 0.5],
  ['1 000', 1000],
  ['1/4', 0.25],
  ['3*I', 3],
  ['diag([1,1])', [1, 1]],
  ['diag(0.1, 1)', [0.1, 1]],
  ['np.diag([1., 2.])', [1, 2]],
  ['np.diag(np.array([1, 2]))', [1, 2]],
  ['eye(3)', [1, 1, 1]],
  ['3*eye(2)', [3, 3]],
  ['np.eye(2) * 0,5', [0.5, 0.5]],
  ['(1/2) × eye(2,2)', [0.5, 0.5]],
  ['[1; 2]', [1, 2]],
  ['[1,100]', [1, 100]],
  ['1 100', [1, 100]],
  ['1, 2', [1, 2]],
  ['1,2,3', [1, 2, 3]],
  ['0.5,1.5', [0.5, 1.5]],
  ['1,000.5', 1000.5],
  ['1,05 2', [1.05, 2]],
  ['0,5\t1,5', [0.5, 1.5]],
  ['0,5\n1,5', [0.5, 1.5]],
  ['0,5; 1,5; 2', [0.5, 1.5, 2]],
])('%j is %j', (text, weight) => expect(readWeight(text)).toEqual(weight));

test.each([
  ['', 'no numbers'],
  ['[]', 'no numbers'],
  ['1,000', 'could mean'],
  ['[1,000]', '“1,000” could be one number or two'],
  ['1 000 2 000', '“1 000” could be one number or two'],
  ['diag([0,5, 1,5])', '“0,5” could be one number or two'],
  ['[1 0; 0]', 'row 1 has 2 and row 2 has 1'],
  ['[1 0 0; 0 1 0]', 'must be square'],
  ['[1 0; 0 x]', 'row 2, column 2: “x” is not a number'],
  ['1\t\t0\n0\t1\t0\n0\t0\t1', 'row 1, column 2'],
  ['[1 0; 0 1', 'closing “]” is missing'],
  ['diag([1, 2)]', 'no opening bracket'],
  ['[[[1]]]', 'one pair of brackets'],
  ['[[1. 0. ... 0.]]', 'left out'],
  ['alert(1)', 'not a known function'],
  ['eye(1e9)', 'from 1 to 4096'],
  ['eye(2)*eye(2)', 'by a number'],
  ['eye(2)/0', 'divides by zero'],
  ['diag([1 0; 0 1])', 'one list'],
])('%j is refused: %s', (text, reason) => expect(() => readWeight(text)).toThrow(reason));

test('huge and deeply nested text is refused', () => {
  expect(() => readWeight('1 '.repeat(600_000))).toThrow('too long');
  expect(() => readWeight('1 '.repeat(5000))).toThrow('at most 4096');
  expect(() => readWeight(`${'('.repeat(100_000)}1${')'.repeat(100_000)}`)).toThrow('too deeply');
  expect(() => readWeight(`[1${'\t'.repeat(900_000)}x,,]`)).toThrow('not a number');
});

test('what is written reads back exactly', () => {
  const entry = fc.double({ min: -1e15, max: 1e15, noNaN: true }).map((value) => value || 0);
  const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
  const square = fc.integer({ min: 2, max: 5 }).chain((size) => exactly(exactly(entry, size), size));
  const property = fc.property(fc.oneof(entry, fc.array(entry, { minLength: 1 }), square), (weight) => {
    expect(readWeight(writeWeight(weight))).toEqual(weight);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('any text gives finite entries or a reason', () => {
  const unit = fc.constantFrom(...'0112[[]](),;.*/- \t\neI', 'eye(', 'diag(', 'np.', 'array(', '1e308');
  const property = fc.property(fc.string({ unit, maxLength: 14 }), (text) => {
    try {
      const entries = [readWeight(text)].flat(2);
      return entries.length > 0 && entries.every(Number.isFinite);
    } catch (error) {
      return error.constructor === Error;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
});
