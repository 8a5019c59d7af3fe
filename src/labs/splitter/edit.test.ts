import { expect, test } from 'vitest';
import { withGroupCount, withLoadToggled } from './edit.ts';
import { splitterScenario } from './presets.ts';
import { slowdownsAt } from './speeds.ts';

test('loads follow their workers when a group is resized or removed', () => {
  const scenario = splitterScenario({
    workers: [{ count: 3 }, { count: 2 }],
    loads: [1, 3, 4].map((worker) => ({ worker, slowdown: 10 * worker })),
  });
  const resized = (count) => slowdownsAt(splitterScenario(withGroupCount(scenario, 0, count)), 0);
  expect(resized(4)).toEqual([10, 1, 30, 1, 40, 1]);
  expect(resized(2)).toEqual([10, 1, 40, 1]);
  expect(resized(0)).toEqual([40, 1]);
});

test('a click loads a worker from that moment, and another frees it', () => {
  const start = splitterScenario({});
  const loaded = withLoadToggled(start, 2, 20);
  const freed = splitterScenario(withLoadToggled(loaded, 2, 60));
  expect([19, 20, 59, 60].map((time) => slowdownsAt(freed, time)[1])).toEqual([1, 10, 10, 1]);
  expect(withLoadToggled(loaded, 2, 20)).toEqual(start);
});
