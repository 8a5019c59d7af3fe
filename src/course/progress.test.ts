import { expect, test } from 'vitest';
import { Progress } from './progress.ts';

function shelf(items = new Map()) {
  return {
    get length() {
      return items.size;
    },
    key: (i) => [...items.keys()][i],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

test('two tabs keep each other’s work, in the same task too', () => {
  const shared = shelf();
  const [first, second] = [new Progress(shared), new Progress(shared)];
  first.update('a', { solved: 1 });
  second.update('b', { solved: 2 });
  second.update('a', { predicted: 0 });
  expect([first.get('a'), first.get('b')]).toEqual([{ solved: 1, predicted: 0 }, { solved: 2 }]);
});

test('a file adds to what is there and takes nothing away', () => {
  const [home, library] = [new Progress(shelf()), new Progress(shelf())];
  home.update('a', { solved: 1, attempt: 1 });
  library.update('a', { attempt: 2 });
  library.update('b', { solved: 3 });
  library.addFile(home.toFile());
  expect([library.get('a'), library.get('b')]).toEqual([{ solved: 1, attempt: 2 }, { solved: 3 }]);
});

test('a reset forgets its own scope only', () => {
  const items = new Map([['theme', 'dark']]);
  const progress = new Progress(shelf(items));
  progress.update('lesson/a', { solved: 1 });
  progress.update('assignment/a', { solved: 1 });
  progress.reset('lesson/');
  expect([progress.get('lesson/a'), progress.get('assignment/a'), items.get('theme')]).toEqual([
    {},
    { solved: 1 },
    'dark',
  ]);
});

const full = Object.assign(shelf(), {
  setItem() {
    throw new Error('quota');
  },
});

test.each([
  ['full', full],
  ['forbidden', undefined],
])('with storage %s, work is kept for a file', (_, storage) => {
  const progress = new Progress(storage);
  progress.update('a', { solved: 1 });
  expect(progress.isStored).toBe(false);
  expect(JSON.parse(progress.toFile()).tasks).toEqual([['a', { solved: 1 }]]);
});

test('a damaged record reads as empty', () =>
  expect(new Progress(Object.assign(shelf(), { getItem: () => '{"predic' })).get('a')).toEqual({}));
