import { range } from 'd3-array';
import type { Axis } from '../../../../ui/chart/marks.ts';
import { type PollingScenario, STOCK_NAMES } from '../../scenario.ts';
import { typicalCoherency } from '../../typical-coherency.ts';
import { withCap, withMethod, withWindow } from '../methods.ts';

/** One of the paper's plots of infidelity and overhead against a setting. */
export interface Sweep {
  axis: Axis;
  values: number[];
  curves: { label: string; at(value: number): PollingScenario }[];
  /** The setting on the axis, which a click on the chart changes, if the present method has it. */
  path?: string;
}

export function coherencySweep(scenario: PollingScenario): Sweep {
  const typical = typicalCoherency(scenario.trace);
  const curve = (label: string, detune: boolean, adaptive: boolean) => ({
    label,
    at: (coherency: number) => ({
      ...withCap(withMethod(scenario, { kind: 'proportional', detune }), { adaptive }),
      coherency,
    }),
  });
  return {
    axis: { label: 'coherency c', min: 0, max: 4 * typical },
    values: [0.2, 0.4, 0.6, 0.8, 1, 1.2, 1.6, 2, 2.4, 3, 4].map((factor) => Number((factor * typical).toPrecision(6))),
    curves: [
      curve('Fig. 4: constant cap', false, false),
      curve('Fig. 5: detuned', true, false),
      curve('Fig. 7: adaptive cap', false, true),
    ],
    path: 'coherency',
  };
}

export function capSweep(scenario: PollingScenario): Sweep {
  const { trace } = scenario;
  const sources =
    trace.kind === 'stock'
      ? STOCK_NAMES.map((stock) => ({ label: stock, trace: { ...trace, stock } }))
      : [{ label: 'this trace', trace }];
  return {
    axis: { label: 'TTRmax', min: 0, max: 60 },
    values: [2, 3, 5, 7, 10, 15, 20, 30, 40, 50, 60],
    curves: sources.map(({ label, trace }) => ({
      label,
      at: (max) => withCap(withMethod({ ...scenario, trace }, { kind: 'proportional' }), { max, adaptive: false }),
    })),
    path: scenario.controller.kind === 'proportional' ? 'cap.max' : undefined,
  };
}

export function weightSweep(scenario: PollingScenario): Sweep {
  const isLqr = scenario.controller.kind === 'lqr';
  const base = isLqr ? scenario : withWindow(withCap(scenario, { adaptive: false }), 'fixed');
  const curve = (label: string, input: string) => ({
    label,
    at: (R: number) => withMethod(base, { kind: 'lqr', input, R }),
  });
  return {
    axis: { label: 'R', log: true, min: 1e-4, max: 1e4 },
    values: range(-4, 4)
      .flatMap((decade) => [1, 2, 5].map((digit) => Number(`${digit}e${decade}`)))
      .concat(1e4),
    curves: [curve('Fig. 8: u = 1/TTR', 'reciprocal'), curve('Fig. 9: u = TTR', 'ttr')],
    path: isLqr ? 'controller.R' : undefined,
  };
}

/** The values between which log overhead makes the middle 90% of its swing. Null if it hardly moves. */
export function sensitiveRange(values: number[], overheads: number[]): [number, number] | null {
  const swing = Math.log(overheads[overheads.length - 1] / overheads[0]);
  if (!(Math.abs(swing) > 0.1)) return null;
  const shares = overheads.map((overhead) => Math.log(overhead / overheads[0]) / swing);
  return [values[shares.findLastIndex((share) => share <= 0.05)], values[shares.findIndex((share) => share >= 0.95)]];
}
