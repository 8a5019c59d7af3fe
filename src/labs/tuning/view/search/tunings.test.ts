import { expect, test } from 'vitest';
import { presets, runScenario } from '../../../index.ts';
import { flowsBetween } from '../machines/flows.ts';
import { apartFromR, bestFor, CELL_ORDER, GOALS, outcomeAt, R_VALUES, withR } from './tunings.ts';

test('the map covers every cell once, and its first 16 runs stand in for all', () => {
  expect(new Set(CELL_ORDER.map(({ column, row }) => `${column} ${row}`)).size).toBe(4096);
  for (const cell of CELL_ORDER) {
    expect(outcomeAt(CELL_ORDER, cell.column, cell.row, true)).toBe(cell);
    const standIn = outcomeAt(CELL_ORDER.slice(0, 16), cell.column, cell.row, false);
    expect(standIn).toEqual({ column: cell.column & ~15, row: cell.row & ~15 });
  }
});

test('moving R does not change what the maps are drawn from', () => {
  const scenario = structuredClone(presets.tuning.fig6c);
  scenario.controller.R = [1, 7];
  expect(apartFromR(withR(withR(scenario, 0.33), 270))).toEqual(apartFromR(scenario));
});

test('the suggestion for two machines is near the paper’s best, R = 3', () => {
  const metrics = R_VALUES.map((R) => runScenario(withR(presets.tuning.fig4a, R)).metrics);
  const R = R_VALUES[bestFor(GOALS.fast, metrics)];
  expect(R).toBeGreaterThan(2);
  expect(R).toBeLessThan(4);
});

test('flows carry exactly the work that moved', () => {
  expect(flowsBetween([0.5, 0.25, 0.25], [0, 0.375, 0.625])).toEqual([
    { from: 0, to: 1, amount: 0.125 },
    { from: 0, to: 2, amount: 0.375 },
  ]);
});
