import { range } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { resizedTo, without } from '../../core/machine-edits.ts';
import { levelOf, withLevel } from '../../core/weight-edits.ts';
import { checkScenario, runScenario } from '../index.ts';
import { withController, withMachines } from './edit.ts';

const start = (Q, R, plant = {}) =>
  checkScenario({ lab: 'tuning', steps: 3, machines: [{}, {}, {}], controller: { kind: 'lqr', Q, R }, plant });
const coupled = (size) => range(size).map((i) => range(size).map((j) => (i === j ? 5 + i : 1)));

test('machines keep their own weights, and a new one gets the mean', () => {
  const grown = withMachines(start([1, 3, 10, 30], [2, 4], { initialAllocation: [1, 2, 3] }), resizedTo(4));
  expect(grown.controller).toMatchObject({ Q: [1, 3, 2, 10, 30, 20], R: [2, 4, 3] });
  expect(grown.plant.initialAllocation).toEqual([1, 2, 3, 2]);
  expect(withMachines(grown, without(0, 4)).controller).toMatchObject({ Q: [3, 2, 30, 20], R: [4, 3] });
});

test('a slider scales a matrix as a whole', () => {
  const scaled = withLevel(
    [
      [2, 1],
      [1, 6],
    ],
    0.4,
  );
  expect(scaled).toEqual([
    [0.2, 0.1],
    [0.1, 0.6],
  ]);
  expect(levelOf(scaled)).toBe(0.4);
});

test('any series of changes to machines and controller leaves solvable weights', () => {
  const change = fc.oneof(
    fc
      .constantFrom('lqr', 'lqr-normalized', 'lqr-incremental', 'pi')
      .map((kind) => (scenario) => withController(scenario, kind)),
    fc.integer({ min: 2, max: 7 }).map((count) => (scenario) => withMachines(scenario, resizedTo(count))),
    fc.nat(6).map((index) => (scenario) => {
      const count = scenario.machines.length;
      return count > 2 ? withMachines(scenario, without(index % count, count)) : scenario;
    }),
  );
  const Q = fc.constantFrom(2, { error: 0, integral: 1 }, [0, 0, 3, 4], [1, 2, 3, 4], coupled(4));
  fc.assert(
    fc.property(Q, fc.constantFrom(3, [1, 2], coupled(2)), fc.array(change, { maxLength: 6 }), (Q, R, changes) => {
      const scenario = changes.reduce((current, apply) => apply(current), start(Q, R));
      expect(runScenario(scenario).metrics.totalTime).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 200 },
  );
});
