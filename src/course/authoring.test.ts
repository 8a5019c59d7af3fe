import { expect, test } from 'vitest';
import { checkScenario } from '../labs/index.ts';
import { listControls } from './authoring.ts';

const partLabels = (lab, path) =>
  listControls(checkScenario({ lab }))
    .find((control) => control.path === path)
    .parts.map(({ label }) => label);

test("a lecturer's controls are named in words", () => {
  expect(partLabels('tuning', 'machines')).toEqual(['Machine 1', 'Machine 2', 'Machine 3']);
  expect(partLabels('federation', 'servers')).toEqual(['R1', 'R2', 'S1', 'S2']);
  expect(partLabels('tuning', 'controller')).toEqual(expect.arrayContaining(['R', 'Dead band']));
});
