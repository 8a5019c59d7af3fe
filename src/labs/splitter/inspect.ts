import { min, range, tickStep } from 'd3-array';
import type { Job } from '../../core/job.ts';
import { type PackedCurves, packCurves } from './packed-curves.ts';
import type { Film, Lane } from './pipeline.ts';
import { Region } from './region.ts';
import { periodCount, periodsPerSample, type SplitterScenario, workerCount } from './scenario.ts';
import { record } from './simulate.ts';
import { phaseAt } from './speeds.ts';

/** The weights that a policy chose, and what it believed when it chose them. */
export interface Decision {
  weights: number[];
  /** The weights that they replace. */
  previous: number[];
  points?: PackedCurves;
  curves?: PackedCurves;
  speeds?: number[];
}

/** The decision at the end of each sample of the run. */
export function decisions(scenario: SplitterScenario): Job<Decision[]> {
  const stride = periodsPerSample(scenario);
  const periods = periodCount(scenario);
  return record(scenario, ({ policy }) => {
    const made: Decision[] = [];
    return {
      add({ index, weights }) {
        if ((index + 1) % stride !== 0 && index + 1 !== periods) return;
        const { points, curves, speeds } = policy.beliefs?.() ?? {};
        made.push({
          weights: policy.weights,
          previous: weights,
          points: points && packCurves(points),
          curves: curves && packCurves(curves),
          speeds,
        });
      },
      read: () => [...made],
    };
  });
}

const MIN_FRAMES = 300;
const MAX_FRAMES = 4000;
const WAITS_SHOWN = 3;

/** Replays the run and films every tuple from `start`, for long enough to see the slowest worker cause a few waits. */
export function* slowMotion({ scenario, start }: { scenario: SplitterScenario; start: number }): Job<Film> {
  const region = new Region(scenario);
  const { speeds, capacity } = phaseAt(region.phases, start);
  // A round length of time in which about one tuple passes at capacity.
  const frameLength = tickStep(0, 1 / capacity, 1);
  const wanted = Math.ceil((WAITS_SHOWN * scenario.wake) / (min(speeds) as number) / frameLength);
  const frames = Math.min(MAX_FRAMES, Math.max(MIN_FRAMES, wanted));
  const end = start + frames * frameLength;

  const lanes = range(workerCount(scenario)).map(
    (): Lane<number[]> => ({ tuple: [], ready: [], sent: [], started: [], finished: [], delivered: [], merged: [] }),
  );
  let tuple = 0;
  let mergedBefore = 0;
  region.plant.onTuple = (journey) => {
    tuple++;
    if (journey.merged <= start) mergedBefore = tuple;
    if (journey.merged <= start || journey.ready > end) return;
    const lane = lanes[journey.connection];
    lane.tuple.push(tuple);
    for (const stage of ['ready', 'sent', 'started', 'finished', 'delivered', 'merged'] as const) {
      lane[stage].push(journey[stage]);
    }
  };
  for (const _ of region.run()) {
    if (region.plant.time > end) break;
    yield { done: region.plant.time / end };
  }
  const typed = (lane: Lane<number[]>) =>
    Object.fromEntries(Object.entries(lane).map(([stage, values]) => [stage, Float64Array.from(values)])) as Lane;
  return { start, frames, frameLength, lanes: lanes.map(typed), mergedBefore };
}
