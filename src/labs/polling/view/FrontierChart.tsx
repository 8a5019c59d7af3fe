import { min } from 'd3-array';
import { Chart, type ChartProps } from '../../../ui/chart/Chart.tsx';
import { FAINT_OPACITY } from '../../../ui/chart/draw-marks.ts';
import type { Axis, Dot, Line } from '../../../ui/chart/marks.ts';
import { GOOD, INK, MUTED } from '../../../ui/chart/palette.ts';
import { formatPercent } from '../../../ui/format.ts';
import type { PollingMetrics, PollingResult } from '../result.ts';
import { CLAIRVOYANT, POLLER, type PollingProps } from './series.ts';

export const SHARE: Axis = { min: 0, format: (share) => formatPercent(share) };

export function overheadAxis({ frontier, metrics }: PollingResult): Axis {
  const least = min([0.008, 1 / (frontier.interval.at(-1) ?? 1), 0.8 * metrics.clairvoyantOverhead]);
  return { ...SHARE, label: 'overhead', log: true, min: least, max: 1 };
}

/** A nearly still source should look nearly perfect, not be magnified to fill the chart. */
const LEAST_RANGE = 0.05;

const placeOf = ({ overhead, infidelity }: PollingMetrics) => ({ x: overhead, y: infidelity });

/** Infidelity against overhead: this run and the pinned ones, over every fixed timer and the clairvoyant poller. */
export function FrontierChart({
  scenario,
  result,
  pins,
  lines = [],
  legend = [],
  ...figure
}: PollingProps & Partial<Omit<ChartProps, 'x' | 'y'>>) {
  const { frontier, metrics } = result;
  const overheads = frontier.interval.map((interval) => 1 / interval).reverse();
  const timers: Line = { x: overheads, y: frontier.infidelity.toReversed(), color: MUTED };
  const gap: Line = {
    x: [metrics.overhead, metrics.overhead],
    y: [metrics.infidelity, metrics.timerInfidelity ?? metrics.infidelity],
    color: POLLER,
  };
  // Near the floor, the two names would be written over each other.
  const crowded =
    scenario.controller.kind !== 'clairvoyant' &&
    metrics.infidelity < 0.08 * Math.max(LEAST_RANGE, ...frontier.infidelity) &&
    metrics.overhead < 20 * metrics.clairvoyantOverhead;
  const dots: Dot[] = [
    ...(scenario.controller.kind === 'clairvoyant'
      ? []
      : [
          {
            x: metrics.clairvoyantOverhead,
            y: 0,
            color: CLAIRVOYANT,
            marker: 2,
            area: 60,
            label: crowded ? undefined : 'clairvoyant',
          },
        ]),
    ...pins.map((pin, index) => ({
      ...placeOf(pin.result.metrics),
      color: INK,
      hollow: true,
      label: `pin ${index + 1}`,
    })),
    { ...placeOf(metrics), color: POLLER, area: 80, label: 'this run' },
  ];
  const highest = Math.max(...[timers, ...lines].flatMap((line) => Array.from(line.y)), ...dots.map((dot) => dot.y));
  return (
    <Chart
      title="Infidelity"
      description={`Against overhead. This run: ${formatPercent(metrics.infidelity)} at ${formatPercent(metrics.overhead)}.`}
      legend={[
        { label: 'fixed timers', color: MUTED, dash: [] },
        { label: 'better', color: GOOD, opacity: FAINT_OPACITY },
        ...(crowded ? [{ label: 'clairvoyant', color: CLAIRVOYANT, marker: 2, solid: true }] : []),
        ...legend,
      ]}
      x={overheadAxis(result)}
      y={{ ...SHARE, max: highest < LEAST_RANGE ? LEAST_RANGE : undefined }}
      bands={[{ x: overheads, low: overheads.map(() => 0), high: timers.y, color: GOOD }]}
      lines={[timers, ...lines, gap]}
      dots={dots}
      {...figure}
    />
  );
}
