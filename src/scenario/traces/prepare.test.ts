import { expect, test } from 'vitest';
import { likelyConversion } from './conversions.ts';
import { prepare } from './prepare.ts';
import { readTable } from './read.ts';
import { summarize } from './summary.ts';

function prepared(text, as, grid = { start: 0, step: 1, count: 3 }) {
  const { traces, notes } = prepare(readTable(text), { columns: [0], grid, as });
  return [Array.from(traces[0].values), ...notes];
}

test.each([
  ['load', 'a\n0.123456789\n3\n2', [[0.123456789, 3, 2]]],
  ['percent', 'a\n0\n25\n100', [[1, 1.3333, 20], 'Capped 1 value at 95.']],
  ['share', 'a\n0\n0.5\n0.9', [[1, 2, 10]]],
  ['jobs', 'a\n0\n3\n0.5', [[1, 4, 1.5]]],
  ['relative', 'a\n0\n2e9\n4e9', [[1, 2, 3]]],
  ['relative', 'a\n0\n0\n0', [[1, 1, 1]]],
  [{ factor: 0.5 }, 't,a\n7,-2\n9,4', [[-1, -1, 2], 'The last value is held over 1 step without a row.']],
])('%j of %j', (as, text, expected) => expect(prepared(text, as)).toEqual(expected));

test('utilisation is averaged before it is converted', () => {
  expect(prepared('a\n9\n0\n100', 'percent', { start: 1, step: 2, count: 1 })).toEqual([[2]]);
});

test.each([
  ['load', 'a\n1\n0\n2', /"a" reaches 0, but/],
  ['percent', 'a\n1\n180\n2', /reaches 180, but these must be at most 100/],
  ['relative', 'a\n1\n-1\n2', /must not be negative/],
])('%s refuses %j', (as, text, message) => expect(() => prepared(text, as)).toThrow(message));

test.each([
  ['a\n1\n3', 'load'],
  ['a\n1%\n3%', 'percent'],
  ['cpu\n12\n80', 'percent'],
  ['cpu\n0.2\n0.8', 'share'],
  ['cpu %\n0.2\n0.8', 'percent'],
  ['bytes\n0\n5e6', 'relative'],
])('%j is first offered as %s', (text, id) => expect(likelyConversion(summarize(readTable(text)).columns)).toBe(id));
