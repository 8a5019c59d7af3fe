import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedPaths, covers, isEqual, valueAt, withValue } from './paths.ts';

const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.nat(2),
    fc.array(tie('tree'), { maxLength: 2 }),
    fc.record({ a: tie('tree'), b: tie('tree') }),
  ),
}));

test('copying the values at the changed paths turns one tree into the other', () => {
  fc.assert(
    fc.property(tree, tree, (from, to) => {
      const before = JSON.stringify(from);
      const patched = changedPaths(from, to).reduce((root, path) => withValue(root, path, valueAt(to, path)), from);
      expect(JSON.stringify(patched)).toBe(JSON.stringify(to));
      expect(JSON.stringify(from)).toBe(before);
      expect(isEqual(from, to)).toBe(before === JSON.stringify(to));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a path covers what is beneath it, and not its namesakes', () => {
  expect(
    ['machines.1', 'machines.1.load', 'machines.10', 'machines'].map((path) => covers('machines.1', path)),
  ).toEqual([true, true, false, false]);
});
