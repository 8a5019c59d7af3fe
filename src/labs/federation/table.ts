import type { Table } from '../lab.ts';
import { type FederationResult, meanResponses } from './result.ts';

/** One row for each cycle. */
export function federationTable({ time, series, names }: FederationResult): Table {
  const orBlank = (value: number) => (Number.isNaN(value) ? null : value);
  return [
    { name: 'time', values: time },
    ...names.classes.flatMap((name, index) => [
      { name: `${name} arrivals`, values: series.arrivals[index] },
      { name: `${name} failed`, values: series.failed[index] },
      { name: `${name} mean response`, values: Array.from(meanResponses(series, index), orBlank) },
      { name: `${name} goal`, values: series.goal[index] },
      ...names.servers.map((server, at) => ({ name: `${name} share on ${server}`, values: series.share[index][at] })),
    ]),
    ...[...names.servers, 'integrator'].flatMap((name, index) => [
      { name: `${name} demand`, values: series.demand[index] },
      { name: `${name} waiting`, values: series.waiting[index] },
      { name: `${name} calibration factor`, values: series.factor[index] },
    ]),
    ...names.servers.flatMap((name, index) => [
      { name: `${name} reliability factor`, values: series.reliability[index] },
      { name: `${name} believed up`, values: series.believedUp[index] },
    ]),
  ];
}
