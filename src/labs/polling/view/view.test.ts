import { range, sum } from 'd3-array';
import { expect, test } from 'vitest';
import { runOf } from '../fixtures/study.ts';
import { pollingPresets, pollingScenario } from '../presets.ts';
import { typicalCoherency } from '../typical-coherency.ts';
import { capSweep, coherencySweep, sensitiveRange, weightSweep } from './figures/sweeps.ts';
import { rivals } from './methods.ts';
import { violations } from './series.ts';
import { verdict } from './verdict.ts';

const recorded = (values) => ({ kind: 'recorded', values });

test.each(Object.entries(pollingPresets))(
  '%s shades exactly the samples that count as infidelity',
  (_, { scenario }) => {
    const result = runOf(scenario);
    const shaded = sum(violations(result).spans, ([from, to]) => to - from);
    expect(shaded / result.metrics.samples).toBe(result.metrics.infidelity);
  },
);

test.each([
  [pollingPresets.fig7.scenario, 'A timer does better'],
  [pollingPresets.fig6.scenario, 'Ties with a timer'],
  [pollingPresets.volatility.scenario, 'Beats the timer'],
  [{ ...pollingPresets.volatility.scenario, trace: { kind: 'stock', clustering: 0 } }, 'Ties with a timer'],
  [pollingPresets.byHand.scenario, 'Your move'],
  [{ trace: recorded(Array(500).fill(1)) }, 'No usable model'],
  [{ trace: { kind: 'stock', stock: 'LU' } }, 'Hardly ever wrong'],
  [{ controller: { kind: 'timer', interval: 1 } }, 'Polls almost every time'],
])('verdict %#', (fields, headline) => {
  expect(verdict({ scenario: pollingScenario(fields), result: runOf(fields) }).headline).toBe(headline);
});

test('a typical coherency follows the units of the trace', () => {
  expect(typicalCoherency(recorded(range(0, 4000, 4)))).toBe(100);
  expect(typicalCoherency(recorded([3, 3]))).toBe(0.05);
});

test('every scenario that a figure or the race makes is valid, at any scale', () => {
  const extremes = [
    [0, 1e-300],
    [-1e15, 1e15],
  ].map((values) => pollingScenario({ trace: recorded(values) }));
  for (const scenario of [...Object.values(pollingPresets).map((preset) => preset.scenario), ...extremes]) {
    const swept = [coherencySweep, capSweep, weightSweep]
      .map((sweep) => sweep(scenario))
      .flatMap(({ curves, values }) => curves.flatMap((curve) => values.map(curve.at)));
    for (const made of [...swept, ...rivals(scenario).map((rival) => rival.scenario)])
      expect(pollingScenario(made)).toEqual(made);
  }
});

test('the sensitive range spans the swing, and a flat curve has none', () => {
  expect(sensitiveRange([1, 2, 3, 4, 5], [1, 1, 0.3, 0.1, 0.1])).toEqual([2, 4]);
  expect(sensitiveRange([1, 2, 3], [1, 1, 1])).toBeNull();
});
