import type { Job } from '../../core/job.ts';
import { metricsRecorder, type SplitterMetrics } from './metrics.ts';
import { type Period, Region } from './region.ts';
import { periodCount, type SplitterScenario } from './scenario.ts';
import { type Series, seriesRecorder } from './series.ts';

export interface SplitterResult {
  metrics: SplitterMetrics;
  series: Series;
}

export interface Recorder<T> {
  add(period: Period): void;
  read(): T;
}

/** Runs a scenario to its end, showing each period to the recorder that `attach` makes. */
export function* record<T>(scenario: SplitterScenario, attach: (region: Region) => Recorder<T>): Job<T> {
  const periods = periodCount(scenario);
  const region = new Region(scenario);
  const recorder = attach(region);
  let seen = 0;
  for (const period of region.run()) {
    if (period) {
      recorder.add(period);
      if (++seen === periods) break;
    }
    yield { done: seen / periods, partial: recorder.read };
  }
  return recorder.read();
}

export function measure(scenario: SplitterScenario): Job<SplitterMetrics> {
  return record(scenario, (region) => metricsRecorder(scenario, region));
}

export function simulate(scenario: SplitterScenario): Job<SplitterResult> {
  return record(scenario, (region) => {
    const metrics = metricsRecorder(scenario, region);
    const series = seriesRecorder(scenario, region);
    return {
      add(period) {
        metrics.add(period);
        series.add(period);
      },
      read: () => ({ metrics: metrics.read(), series: series.read() }),
    };
  });
}
