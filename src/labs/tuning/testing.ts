// Shorthand for this lab's tests.
import { finish } from '../../core/job.ts';
import { parse } from '../../core/schema.ts';
import type { TuningResult } from './result.ts';
import { type TuningScenario, tuningSchema } from './scenario.ts';
import { simulate } from './simulate.ts';

export const scenarioOf = (fields: object): TuningScenario => parse(tuningSchema, { lab: 'tuning', ...fields });

export const run = (fields: object): TuningResult => finish(simulate(scenarioOf(fields)));

export const constant = (...levels: number[]) => levels.map((level) => ({ load: { kind: 'constant', level } }));

export const sharesAt = ({ series }: TuningResult, step: number): number[] => series.allocation.map((row) => row[step]);

/** The largest distance of a share from (1/b) / sum(1/b). */
export function gapAt(result: TuningResult, step: number): number {
  const speeds = result.series.load.map((row) => 1 / row[step]);
  const total = speeds.reduce((sum, speed) => sum + speed);
  return Math.max(...sharesAt(result, step).map((share, machine) => Math.abs(share - speeds[machine] / total)));
}
