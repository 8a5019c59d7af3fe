import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withPlainLists, withTypedLists } from './long-lists.ts';
import { portable } from './portable.ts';

const SEEDED = { seed: 7, numRuns: 40 };
const cross = ([value, transfer]) => structuredClone(value, { transfer });
const treeOf = (leaf) =>
  fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(fc.record({ item: tie('tree') }, { noNullPrototype: true })),
      fc.record({ left: tie('tree'), right: tie('tree') }, { noNullPrototype: true }),
    ),
  })).tree;

test('a result arrives whole, and the job keeps its own arrays', () => {
  const size = { maxLength: 700, size: 'max' };
  const leaf = fc.oneof(
    fc.float64Array(size),
    fc.uint8Array(size),
    fc.int32Array(size),
    fc.string(),
    fc.constant(null),
  );
  fc.assert(
    fc.property(treeOf(leaf), (result) => {
      const before = structuredClone(result);
      expect(cross(portable(result))).toEqual(before);
      expect(result).toEqual(before);
    }),
    SEEDED,
  );
});

test('thousands of series travel in a few buffers, at most four times their size', () => {
  const series = Array.from({ length: 3072 }, () => new Float64Array(1000));
  const [, buffers] = portable({ series });
  expect(buffers.length).toBeLessThan(15);
  expect(buffers.reduce((total, buffer) => total + buffer.byteLength, 0)).toBeLessThan(4 * 3072 * 8000);
});

test('a view travels without the rest of its buffer', () => {
  const series = new Float64Array(10_000).fill(2);
  const [posted, [buffer]] = portable(series.subarray(0, 5000));
  expect(posted).toEqual(new Float64Array(5000).fill(2));
  expect(buffer.byteLength).toBe(40_000);
});

test('a getter is never read', () => {
  const result = {
    steps: 3,
    get gain() {
      throw new Error('costly');
    },
  };
  expect(portable(result)[0]).toEqual({ steps: 3 });
});

test('an order arrives whole, however long its lists', () => {
  const leaf = fc.oneof(fc.array(fc.double(), { maxLength: 600, size: 'max' }), fc.string(), fc.boolean());
  fc.assert(
    fc.property(treeOf(leaf), (order) => {
      expect(withPlainLists(cross(withTypedLists(order)))).toStrictEqual(order);
    }),
    SEEDED,
  );
});

test('a trace that several scenarios share is sent once', () => {
  const values = Array.from({ length: 1000 }, (_, step) => step / 7);
  const sent = withTypedLists([1, 2, 3].map((R) => ({ R, trace: { values } })));
  expect(sent[1]).toHaveLength(1);
  const [first, second] = withPlainLists(cross(sent));
  expect(first.trace.values).toEqual(values);
  expect(second.trace.values).toBe(first.trace.values);
});
