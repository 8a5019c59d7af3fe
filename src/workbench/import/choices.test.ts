import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridFor, moved, toggled } from './choices.ts';

test('the offered step fits the lab, and wastes little of its room', () => {
  const sizes = [fc.integer({ min: 1, max: 30e6 }), fc.integer({ min: 1000, max: 100_000 })] as const;
  const property = fc.property(...sizes, fc.constantFrom(0.1, 1, 300), (rows, room, step) => {
    const { count } = gridFor({ from: 0, to: (rows - 1) * step }, step, room);
    expect(count).toBeLessThanOrEqual(room);
    expect(count).toBeGreaterThanOrEqual(rows <= room ? rows : room / 3);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('no two columns ever drive one machine', () => {
  const place = fc.nat(4);
  const property = fc.property(fc.array(fc.tuple(place, fc.option(place))), (actions) => {
    let choices = [];
    for (const [column, machine] of actions) {
      const choice = choices.find((each) => each.column === column);
      choices = choice && machine !== null ? moved(choices, choice, machine) : toggled(choices, column, 5);
      expect(new Set(choices.map((each) => each.machine)).size).toBe(choices.length);
    }
  });
  fc.assert(property, { seed: 1 });
});
