import { sum } from 'd3-array';
import type { Line } from '../../../ui/chart/marks.ts';
import { INK, seriesStyle } from '../../../ui/chart/palette.ts';
import { TimeChart, type TimeChartProps } from '../../../ui/chart/TimeChart.tsx';

import type { Rows } from '../result.ts';
import type { FederationScenario } from '../scenario.ts';
import { type FederationRun, timeAxis } from './moment.ts';
import { siteName } from './words.ts';

/** A line for each server. The integrator, whose row comes last, gets one only if it ever differs from `idle`. */
export function siteLines(scenario: FederationScenario, rows: Rows, idle?: number): Line[] {
  const { servers, controller } = scenario;
  const lines: Line[] = servers.map(({ name }, site) => ({ y: rows[site], label: name, ...seriesStyle(site) }));
  const integrator = rows.at(servers.length);
  if (integrator?.some((value) => Math.abs(value - (idle ?? 0)) > 1e-6))
    lines.push({ y: integrator, label: siteName(scenario, servers.length), color: INK });
  return lines.map((line) => ({ ...line, dx: controller.cycle }));
}

/** Each server's share of all the traffic. */
export function trafficShares({ scenario: { servers, classes }, result: { time, series } }: FederationRun): Rows {
  const total = sum(classes, ({ weight }) => weight);
  return servers.map((_, server) =>
    time.map((_, cycle) => sum(classes, ({ weight }, index) => weight * series.share[index][server][cycle]) / total),
  );
}

export function TrafficChart({
  scenario,
  result,
  ...chart
}: FederationRun & Partial<TimeChartProps> & { title: string }) {
  const lines = siteLines(scenario, trafficShares({ scenario, result })).map(({ y, dx, color }) => ({ y, dx, color }));
  return <TimeChart time={timeAxis(scenario)} y={{ min: 0, max: 1 }} lines={lines} {...chart} />;
}
