import { bisectRight } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { Axis, Line, Shade } from '../../../ui/chart/marks.ts';
import { BAD, seriesColor } from '../../../ui/chart/palette.ts';
import type { TimeAxis } from '../../../ui/chart/timeline.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import type { Run, RunProps } from '../../../workbench/view.ts';
import { tolerance } from '../coherency.ts';
import type { PollingResult } from '../result.ts';
import { type PollingScenario, sampleCount } from '../scenario.ts';

export type PollingRun = Run<PollingScenario, PollingResult>;
export type PollingProps = RunProps<PollingScenario, PollingResult>;

/** The cache, and everything that the chosen method does. */
export const POLLER = seriesColor(0);
export const CAP = seriesColor(1);
export const CLAIRVOYANT = seriesColor(2);

export function timeUnit({ trace }: PollingScenario): string {
  return trace.kind === 'recorded' && trace.sampleSeconds !== 1 ? 'samples' : 's';
}

export function duration(scenario: PollingScenario, samples: number): string {
  return timeUnit(scenario) === 's' ? `${formatNumber(samples)} s` : plural(samples, 'sample');
}

export function timeAxis(scenario: PollingScenario): TimeAxis {
  return { end: sampleCount(scenario.trace) - 1, held: true, unit: timeUnit(scenario) };
}

/** The latest poll at or before `moment`. */
export function pollAt({ polls }: PollingResult, moment: number): number {
  return Math.max(0, bisectRight(polls.time, moment) - 1);
}

/** A column about intervals, drawn over the interval itself and not at the poll that ends it. */
export function overIntervals({ polls }: PollingResult, column: Float64Array): Line {
  const y = column.length > 1 ? column.slice().copyWithin(0, 1) : [Number.NaN];
  return { x: polls.time, y, step: true };
}

/**
 * Round ends for an axis that holds these columns.
 * A chart would find them again at every drawing, which is slow for a million values.
 */
export function axisOver(columns: Float64Array[]): Axis {
  let low = Infinity;
  let high = -Infinity;
  for (const column of columns) {
    for (let i = 0; i < column.length; i++) {
      low = Math.min(low, column[i]);
      high = Math.max(high, column[i]);
    }
  }
  const [min, max] = scaleLinear([low, high], [0, 1]).nice(5).domain();
  return low < high ? { min, max } : {};
}

/** The stretches between polls `first` and `last` in which the cache is more than c wrong. Gaps up to `unseen` are closed. */
export function violations(result: PollingResult, first = 0, last = result.polls.time.length - 1, unseen = 0): Shade {
  const { trace, polls, coherency, metrics } = result;
  const limit = tolerance(coherency);
  const spans: [number, number][] = [];
  for (let k = first; k <= last; k++) {
    if (polls.violated[k + 1] === polls.violated[k]) continue;
    const start = polls.time[k];
    const end = polls.time[k + 1] ?? metrics.samples;
    for (let moment = start + 1; moment < end; moment++) {
      if (Math.abs(trace[moment] - trace[start]) <= limit) continue;
      const open = spans[spans.length - 1];
      if (open && moment - open[1] <= unseen) open[1] = moment + 1;
      else spans.push([moment, moment + 1]);
    }
  }
  return { label: 'more than c wrong', spans, color: BAD };
}
