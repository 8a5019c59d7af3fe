import { mean, range } from 'd3-array';
import { type Estimate, improvement, marginOfMean, type Summary, summarize } from '../../../core/statistics.ts';
import type { Contender } from '../policy-names.ts';
import { batchesOf, type Point, type Series, type Study, type TrialTimes } from './study.ts';

/** The share of the response time saved against no adaptation, by means and by medians. */
export interface Gain extends Estimate {
  byMedian: number;
  /** Each seed's effect on `value`. */
  influence: number[];
}

/** One contender at one point. If any run is unfinished there is no honest mean, so there is no summary. */
export interface Outcome {
  times: (number | null)[];
  unfinished: number;
  summary?: Summary;
  gain?: Gain;
}

export type ByContender<T> = Partial<Record<Contender, T>>;

export interface PointResult extends Point {
  /** Empty until all the point's trials are in. */
  outcomes: ByContender<Outcome>;
}

export interface SeriesResult extends Series {
  points: PointResult[];
  /** Averaged over the points, once each has a gain. */
  gains: ByContender<Gain>;
}

/** The mean of gains that were measured on the same seeds, or nothing while any is missing. */
export function averageGain(gains: (Gain | undefined)[]): Gain | undefined {
  if (gains.length === 0 || !gains.every((gain) => gain !== undefined)) return;
  const average = (read: (gain: Gain) => number) => mean(gains, read) as number;
  const influence = range(gains[0].influence.length).map((seed) => average((gain) => gain.influence[seed]));
  return {
    value: average((gain) => gain.value),
    byMedian: average((gain) => gain.byMedian),
    margin: marginOfMean(influence),
    influence,
  };
}

function foldPoint(contenders: Contender[], trials: (TrialTimes | undefined)[]): ByContender<Outcome> {
  if (!trials.every((trial) => trial !== undefined)) return {};
  const outcomes = contenders.map((_, index): Outcome => {
    const times = trials.flatMap((trial) => trial[index]);
    const finished = times.filter((time) => time !== null);
    const unfinished = times.length - finished.length;
    return { times, unfinished, summary: unfinished > 0 ? undefined : (summarize(finished) ?? undefined) };
  });
  const baseline = outcomes[contenders.indexOf('none')];
  for (const outcome of outcomes) {
    if (!outcome.summary || !baseline.summary) continue;
    const byMedian = 1 - outcome.summary.median / baseline.summary.median;
    outcome.gain = { ...improvement(outcome.times as number[], baseline.times as number[]), byMedian };
  }
  return Object.fromEntries(contenders.map((contender, index) => [contender, outcomes[index]]));
}

/** `results[i]` belongs to `trialsOf(study)[i]`, and may still be missing. Who ran which, and when, plays no part. */
export function foldStudy(study: Study, results: (TrialTimes | undefined)[]): SeriesResult[] {
  const { contenders } = study;
  const batches = batchesOf(study);
  let next = 0;
  return study.series.map((series) => {
    const points = series.points.map((point) => {
      const trials = batches.map(() => results[next++]);
      return { ...point, outcomes: foldPoint(contenders, trials) };
    });
    const gainOf = (contender: Contender) => averageGain(points.map(({ outcomes }) => outcomes[contender]?.gain));
    return { ...series, points, gains: Object.fromEntries(contenders.map((one) => [one, gainOf(one)])) };
  });
}

/** The seed whose run lies in the middle, or else the first that did not finish. */
export function typicalSeed({ times }: Outcome): number {
  if (times.includes(null)) return times.indexOf(null) + 1;
  const byTime = range(times.length).sort((a, b) => (times[a] as number) - (times[b] as number));
  return byTime[Math.floor((times.length - 1) / 2)] + 1;
}
