import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumberList } from './list.ts';

test.each(['1.5 2 30', '1.5, 2, 30', '1.5,2,30', '1,5 2 30', '1,5; 2; 30', '1,5\r\n2\r\n30\r\n', '"1.5"\n"2"\n"30"'])(
  '%j is three numbers',
  (text) => expect(readNumberList(text)).toEqual([1.5, 2, 30]),
);

test.each([
  [' ', 'type numbers'],
  ['3,1', '“3,1” could be one number or two'],
  ['1,5, 2,5', '“1,5” could be one number or two'],
  ['1 2 3\n4 5 6', 'one row or one column'],
])('%j is refused: %s', (text, reason) => expect(() => readNumberList(text)).toThrow(reason));

test('a list may be longer than a weight', () => expect(readNumberList('2 '.repeat(5000))).toHaveLength(5000));

test('however a list is typed, it is read rightly or refused', () => {
  const hundredths = fc.array(fc.integer({ min: -500, max: 500 }), { minLength: 2, maxLength: 5 });
  const marks = fc.constantFrom('.', ',');
  const separators = fc.constantFrom(' ', ', ', ',', '; ', '\t', '\n');
  const property = fc.property(hundredths, marks, separators, (list, mark, separator) => {
    fc.pre(mark !== separator);
    const values = list.map((value) => value / 100);
    const text = values.map((value) => String(value).replace('.', mark)).join(separator);
    try {
      return String(readNumberList(text)) === String(values);
    } catch (error) {
      return /one number or two|one row or one column/.test(error.message) && text.includes(',');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
