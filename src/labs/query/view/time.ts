import { STEP_SECONDS } from '../../../core/step-length.ts';
import type { TimeAxis } from '../../../ui/chart/timeline.ts';
import type { RunProps } from '../../../workbench/view.ts';
import type { QueryResult } from '../result.ts';
import type { QueryScenario } from '../scenario.ts';

export type QueryProps = RunProps<QueryScenario, QueryResult>;

export const dx = STEP_SECONDS;

export function timeAxis(steps: number): TimeAxis {
  return { end: Number(((steps - 1) * dx).toFixed(1)), dx, unit: 's', held: true };
}

/** The join whose hash table a phase builds, or probes if it builds none. */
export function leadingJoin({ phases, joins }: QueryResult, step: number): number {
  return Math.min(
    joins.length - 1,
    phases.findLastIndex((phase) => phase.step <= step),
  );
}
