import { max, range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { tuningPresets } from './presets.ts';
import { gapAt, run, sharesAt } from './testing.ts';

function runPreset(name, changes = {}) {
  const { scenario } = tuningPresets[name];
  return run({ ...scenario, controller: { ...scenario.controller, ...changes } });
}

test.each([
  ['fig3', 'starves', null],
  ['fig4a', 'settles', 5],
  ['fig4b', 'settles', 3],
  ['fig4c', 'settles', 2],
  ['fig4d', 'rings', 6],
  ['fig5', 'settles', 2],
  ['fig6b', 'settles', 14],
  ['fig6c', 'settles', 3],
  ['fig6d', 'rings', 9],
  ['fig6e', 'limit-cycle', null],
  ['fig6f', 'limit-cycle', null],
  ['fig7', 'settles', 4],
  ['incremental', 'settles', 2],
  ['noiseAndDelay', 'limit-cycle', null],
  ['randomLoad', 'tracking', null],
  ['manyMachines', 'settles', 8],
])('%s: %s, settling time %s', (name, verdict, settlingTime) => {
  expect(runPreset(name).metrics).toMatchObject({ verdict, settlingTime });
});

test.each([1e-3, 1, 1e4])('Fig. 3 swings between 0 and 1 with R = %d', (R) => {
  expect(new Set(runPreset('fig3', { R }).series.allocation[0].slice(1))).toEqual(new Set([0, 1]));
});

test('on Fig. 4c, weighting the accumulated error more overshoots, and weighting it less is slow', () => {
  expect(runPreset('fig4b').metrics.overshoot).toBe(0);
  expect(gapAt(runPreset('fig4c'), 3)).toBeLessThan(0.001);
  expect(runPreset('fig4c', { Q: [0.1, 1] }).metrics.overshoot).toBeGreaterThan(0.02);
  expect(runPreset('fig4c', { Q: [1, 0.1] }).metrics).toMatchObject({ overshoot: 0, settlingTime: 9 });
});

test('Fig. 5 is balanced 60% of the time', () => {
  expect(runPreset('fig5').metrics.timeBalanced).toBe(0.6);
});

test('Fig. 6f marks just the steps whose shares sum to more than 1', () => {
  const result = runPreset('fig6f');
  const sums = range(30).map((step) => sum(sharesAt(result, step)));
  expect(max(sums)).toBeCloseTo(1.36, 2);
  expect([...result.perStep.sumNotOne]).toEqual(sums.map((total) => Number(total > 1.0001)));
});

test('on Fig. 7 a change of load spreads the completion times for one step', () => {
  const { imbalance } = runPreset('fig7').perStep;
  for (const step of range(10, 40)) {
    if (step % 5 === 0) expect(imbalance[step]).toBeGreaterThan(0.2);
    else expect(imbalance[step]).toBeLessThan(0.033);
  }
});

test('the notices of the presets beyond the paper hold', () => {
  expect(runPreset('incremental').metrics.workMoved).toBeCloseTo(15 / 23 - 1 / 3, 9);
  expect(runPreset('noiseAndDelay', { R: 100 }).metrics.verdict).toBe('settles');
  expect(runPreset('manyMachines', { exactModel: false }).metrics.verdict).toBe('limit-cycle');
  const [eager, calm] = [1, 100].map((R) => runPreset('randomLoad', { R }).metrics);
  expect(eager.meanImbalance).toBeLessThan(calm.meanImbalance);
  expect(eager.workMoved).toBeGreaterThan(calm.workMoved);
});
