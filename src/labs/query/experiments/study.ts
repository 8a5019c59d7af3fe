import { range } from 'd3-array';
import type { Contender } from '../policy-names.ts';
import { hasForesight, type QueryScenario } from '../scenario.ts';

/** One setting. Its controller is used for that kind of policy; the other policies take their defaults. */
export interface Point {
  label: string;
  scenario: QueryScenario;
}

/** Points along one axis: one chart of a figure, or one row of a table. */
export interface Series {
  title: string;
  axis: string;
  points: Point[];
}

/** Every contender at every point, on seeds 1 to `seeds`. */
export interface Study {
  series: Series[];
  /** Must include `none`, which improvements are measured against. */
  contenders: Contender[];
  seeds: number;
}

/** A small piece of a study that depends on no other: one point, on `seeds` seeds from the scenario's own. */
export interface Trial {
  scenario: QueryScenario;
  contenders: Contender[];
  seeds: number;
}

/** Response times as [contender][seed]; `null` where a run did not finish. */
export type TrialTimes = (number | null)[][];

/** The first seed and the number of seeds of each of a point's trials. */
export function batchesOf({ contenders, seeds }: Study): [number, number][] {
  const size = contenders.some(hasForesight) ? 1 : 10;
  return range(0, seeds, size).map((done) => [done + 1, Math.min(size, seeds - done)]);
}

export function trialsOf(study: Study): Trial[] {
  const { series, contenders } = study;
  const batches = batchesOf(study);
  return series
    .flatMap(({ points }) => points)
    .flatMap(({ scenario }) =>
      batches.map(([seed, seeds]) => ({ scenario: { ...scenario, seed }, contenders, seeds })),
    );
}
