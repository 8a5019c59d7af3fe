import { range } from 'd3-array';
import { expect, test, vi } from 'vitest';
import { drawKeeper } from './kept-draws.ts';
import { createRandom, integer } from './random.ts';

test('readers that overlap, change key or outlast what is kept each see their own stream whole', () => {
  const open = drawKeeper(2000);
  const random = createRandom(1);
  const readers = [];
  for (let turn = 0; turn < 200; turn++) {
    if (turn % 5 === 0) {
      const [seed, index] = [Math.floor(turn / 50) % 2, integer(random, 0, 2)];
      const start = () => createRandom(seed, index);
      readers.push({ draws: open([seed], index, start), expected: start() });
    }
    const { draws, expected } = readers[integer(random, Math.max(0, readers.length - 6), readers.length - 1)];
    const count = range(integer(random, 0, 900));
    expect(count.map(() => draws.next())).toEqual(count.map(expected));
  }
});

test('a second run draws nothing that the first one drew', () => {
  const open = drawKeeper(2000);
  const draw = vi.fn(createRandom(1));
  const run = () => {
    const draws = open([1], 0, () => draw);
    return range(1000).map(() => draws.next());
  };
  const first = run();
  draw.mockClear();
  expect(run()).toEqual(first);
  expect(draw).not.toHaveBeenCalled();
});
