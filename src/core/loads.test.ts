import { mean, range, variance } from 'd3-array';
import { expect, test } from 'vitest';
import { loadSchema } from './load-schema.ts';
import { loadSource } from './loads.ts';
import { parse } from './schema.ts';

const series = (load, steps, seed = 1, machine = 0) =>
  range(steps).map(loadSource(parse(loadSchema, load), seed, machine));

test.each([
  [{ kind: 'constant', level: 2 }, [2, 2, 2, 2, 2]],
  [{ kind: 'step', before: 1, after: 4, at: 2 }, [1, 1, 4, 4, 4]],
  [{ kind: 'square', low: 4, high: 5, hold: 2 }, [4, 4, 5, 5, 4]],
  [{ kind: 'ramp', from: 1, to: 3, at: 1, over: 2 }, [1, 1, 2, 3, 3]],
  [{ kind: 'sine', low: 1, high: 3, period: 4 }, [2, 3, 2, 1, 2]],
  [{ kind: 'trace', values: [3, 3.5, 2] }, [3, 3.5, 2, 2, 2]],
])('%o has its shape', (load, expected) => {
  expect(series(load, 5)).toEqual(expected.map((value) => expect.closeTo(value, 12)));
});

test.each([3, 1000])('at %d jobs a second the running jobs are Poisson', (rate) => {
  // Machines start empty, so the first job length is not yet steady.
  const jobs = series({ kind: 'poisson', rate }, 100_000)
    .slice(10)
    .map((load) => load - 1);
  expect(mean(jobs) / rate).toBeCloseTo(1, 1);
  expect(variance(jobs) / rate).toBeCloseTo(1, 1);
});

test('a cyclic load is heavy in the first half of its period', () => {
  const load = series({ kind: 'poisson-cyclic', rate: 4, jobLength: 0.1 }, 50_000);
  const atPhase = (phase) => mean(load.filter((_, step) => step % 50 === phase)) - 1;
  expect(atPhase(12)).toBeCloseTo(0.8, 1);
  expect(atPhase(37)).toBeCloseTo(0, 1);
});

test('a random load depends on its seed and its machine, and on nothing else', () => {
  const load = { kind: 'poisson', rate: 3 };
  expect(series(load, 50, 7, 2)).toEqual(series(load, 80, 7, 2).slice(0, 50));
  expect(series(load, 50, 7, 2)).not.toEqual(series(load, 50, 7, 3));
  expect(series(load, 50, 7, 2)).not.toEqual(series(load, 50, 8, 2));
});

test.each([
  [{ kind: 'constant', levle: 2 }, 'levle: is not a known field'],
  [{ kind: 'constant', level: 0 }, 'level: must be at least 0.000001'],
  [{ kind: 'square', hold: 1.5 }, 'hold: must be a whole number'],
  [{ kind: 'trace', values: [1, -1] }, 'values.1: must be a load'],
  [{ kind: 'trace' }, 'values: must be a list'],
  [{ kind: 'wobble' }, 'kind: must be one of constant, step'],
])('%o is refused by name', (load, message) => {
  expect(() => parse(loadSchema, load)).toThrow(message);
});
