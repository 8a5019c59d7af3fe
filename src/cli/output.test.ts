import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonChunks } from './output.ts';

const roundTrip = (value) => JSON.parse([...jsonChunks(value)].join(''));

test('any JSON value reads back', () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    expect(roundTrip(value)).toEqual(JSON.parse(JSON.stringify(value)));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('typed arrays become lists, and getters are read', () => {
  const result = {
    series: [Float64Array.of(0.1, Number.NaN), new Uint8Array(0)],
    absent: undefined,
    get gain() {
      return [[1]];
    },
  };
  expect(roundTrip(result)).toStrictEqual({ series: [[0.1, null], []], gain: [[1]] });
});

test('a long series comes in small pieces', () => {
  const series = new Float64Array(100_000).map((_, step) => step / 7);
  expect(Math.max(...[...jsonChunks(series)].map((chunk) => chunk.length))).toBeLessThan(300_000);
  expect(roundTrip(series)).toEqual(Array.from(series));
});
