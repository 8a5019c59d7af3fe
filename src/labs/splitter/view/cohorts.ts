import { max, mean, min, range } from 'd3-array';
import type { Band, Line } from '../../../ui/chart/marks.ts';
import { seriesColor } from '../../../ui/chart/palette.ts';
import type { SplitterScenario } from '../scenario.ts';
import { unloadedSpeeds } from '../speeds.ts';
import { workerName } from './run.ts';

/** Up to this many workers, each has a colour of its own. */
export const FEW = 8;

/** Workers that are drawn as one. */
export interface Cohort {
  members: number[];
  label: string;
  color: string;
  marker: number;
}

/** Each worker alone while they are few; otherwise neighbours with the same speed and the same loads go together. */
export function cohortsOf(scenario: SplitterScenario): Cohort[] {
  const fates = unloadedSpeeds(scenario).map((speed, j) => {
    const loads = scenario.loads.filter(({ worker }) => worker === j + 1);
    return JSON.stringify([speed, loads.map(({ slowdown, from, until }) => [slowdown, from, until])]);
  });
  const firsts = range(fates.length).filter((j) => fates.length <= FEW || fates[j] !== fates[j - 1]);
  return firsts.map((first, marker) => {
    const end = firsts[marker + 1] ?? fates.length;
    const label = end - first > 1 ? `${first + 1}–${end}` : workerName(first);
    return { members: range(first, end), label, color: seriesColor(marker), marker };
  });
}

/** Each worker's cohort. */
export function stylesOf(scenario: SplitterScenario): Cohort[] {
  return cohortsOf(scenario).flatMap((cohort) => cohort.members.map(() => cohort));
}

type Rows = ArrayLike<number>[];

function across(rows: Rows, { members }: Cohort, summary: (values: number[]) => number | undefined): ArrayLike<number> {
  if (members.length === 1) return rows[members[0]];
  return Array.from(rows[0], (_, sample) => summary(members.map((j) => rows[j][sample])) ?? Number.NaN);
}

/** A line for each cohort's mean. */
export function cohortLines(rows: Rows, cohorts: Cohort[], style: Partial<Line>): Line[] {
  const named = !style.faint && !style.dash;
  return cohorts.map((cohort) => ({
    y: across(rows, cohort, mean),
    color: cohort.color,
    label: named ? cohort.label : undefined,
    step: true,
    ...style,
  }));
}

/** A band from each cohort's least member to its greatest. */
export function cohortBands(rows: Rows, cohorts: Cohort[], dx: number): Band[] {
  return cohorts
    .filter(({ members }) => members.length > 1)
    .map((cohort) => ({
      low: across(rows, cohort, min),
      high: across(rows, cohort, max),
      color: cohort.color,
      step: true,
      dx,
    }));
}
