import type { TimeAxis } from '../../../ui/chart/timeline.ts';
import type { RunProps } from '../../../workbench/view.ts';
import type { WatchedResult } from '../result.ts';
import type { TuningScenario } from '../scenario.ts';

export type TuningProps = RunProps<TuningScenario, WatchedResult>;

export function stepAxis(steps: number): TimeAxis {
  return { end: steps - 1, unit: 'step', held: true };
}
