import type { Lab, Table } from '../lab.ts';
import type { PollingResult } from './result.ts';
import { measure, run } from './run.ts';
import type { PollingScenario } from './scenario.ts';
import { pollingSpec } from './spec.ts';

/** One row for each poll. */
function table({ polls, trace }: PollingResult): Table {
  const ofInterval = (column: Float64Array) => Array.from(column, (value, k) => (k === 0 ? null : value));
  return [
    { name: 'time', values: polls.time },
    { name: 'value', values: polls.time.map((time) => trace[time]) },
    { name: 'ttr', values: ofInterval(polls.ttr) },
    { name: 'requested ttr', values: ofInterval(polls.requested) },
    { name: 'ttr max', values: Array.from(polls.cap, (cap) => cap || null) },
    { name: 'y', values: ofInterval(polls.y) },
    { name: 'violated samples so far', values: polls.violated },
  ];
}

export const pollingLab: Lab<PollingScenario, PollingResult> = { ...pollingSpec, run, measure, table };
