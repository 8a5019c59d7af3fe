import { bisectRight } from 'd3-array';
import { type Line, type Shade, spansWhere } from '../../../ui/chart/marks.ts';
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
  const last = column.length - 1;
  return { x: polls.time, y: column.map((_, k) => (last ? column[Math.min(k + 1, last)] : Number.NaN)), step: true };
}

/** The stretches between polls `first` and `last` in which the cache is more than c wrong. */
export function violations(result: PollingResult, first = 0, last = result.polls.time.length - 1): Shade {
  const { trace, polls, coherency, metrics } = result;
  const limit = tolerance(coherency);
  const spans: [number, number][] = [];
  for (let k = first; k <= last; k++) {
    if (polls.violated[k + 1] === polls.violated[k]) continue;
    const start = polls.time[k];
    const length = (polls.time[k + 1] ?? metrics.samples) - start;
    for (const [from, to] of spansWhere(length, (age) => Math.abs(trace[start + age] - trace[start]) > limit))
      spans.push([start + from, start + to]);
  }
  return { label: 'more than c wrong', spans, color: BAD };
}
