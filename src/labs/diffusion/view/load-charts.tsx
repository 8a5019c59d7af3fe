import { sum } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Line } from '../../../ui/chart/marks.ts';
import { INK, MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import type { TimeAxis } from '../../../ui/chart/timeline.ts';
import type { DiffusionResult } from '../run.ts';
import { ROUNDS_PER_WEIGHT } from '../scenario.ts';
import { loadsAt, roundAxis } from './scene.ts';
import type { DiffusionProps } from './words.ts';

const RIVAL_COLOR = seriesColor(2);
const LEGEND = [
  { label: 'this run', color: INK, dash: [] },
  { label: 'rival', color: RIVAL_COLOR, dash: [] },
];

interface Runs {
  result: DiffusionResult;
  rival?: DiffusionResult;
  pins?: DiffusionProps['pins'];
}

/** One line for each run, with this run's on top. */
function linesFor({ result, rival, pins = [] }: Runs, line: (result: DiffusionResult) => Line): Line[] {
  return [
    ...pins.map(({ result, dash }) => ({ ...line(result), dash, color: MUTED })),
    ...(rival ? [{ ...line(rival), color: RIVAL_COLOR }] : []),
    { ...line(result), color: INK },
  ];
}

interface ProgressProps extends Runs {
  height: number;
  /** The title of a small multiple. */
  caption?: string;
}

/** The same for every method on one input: three times as long as a perfect split would take. */
function sharedAxis({ tasks, nodes }: DiffusionResult): TimeAxis {
  return { end: Math.ceil((3 * ROUNDS_PER_WEIGHT * sum(tasks.weight)) / sum(nodes.capacity)), unit: 'round' };
}

const isServed = ({ metrics }: DiffusionResult): boolean => metrics.responseTime !== null;

/** Unfinished tasks by round or, where nothing is ever served, imbalance. */
export function ProgressChart({ caption, height, ...runs }: ProgressProps) {
  const served = isServed(runs.result);
  // As queues drain, imbalance grows without meaning, so runs with and without service do not share a chart.
  const pins = runs.pins?.filter((pin) => isServed(pin.result) === served);
  const title = served ? 'Unfinished tasks' : 'Imbalance';
  return (
    <TimeChart
      title={caption ?? title}
      description={`${title}, by round.`}
      time={caption && served ? sharedAxis(runs.result) : roundAxis(runs.result, runs.rival)}
      height={height}
      margins={{ left: 54, right: 12 }}
      xLabel={caption ? undefined : 'round'}
      y={{ min: 0 }}
      legend={runs.rival && LEGEND}
      lines={linesFor({ ...runs, pins }, ({ series }) => ({
        x: series.round,
        y: served ? series.unfinished : series.imbalance,
      }))}
    />
  );
}

export function SortedLoads({
  round,
  heaviest,
  height,
  ...runs
}: Runs & Record<'round' | 'heaviest' | 'height', number>) {
  function sorted(result: DiffusionResult, moment = round + 1): Line {
    const loads = loadsAt(result, moment).toSorted().reverse();
    return { y: loads, dx: 100 / loads.length, step: true };
  }
  return (
    <Chart
      title="Effective loads"
      legend={[...LEGEND, { label: 'start', color: MUTED, dash: [], opacity: 0.3 }]}
      description="After this round, sorted. A flat line is a perfect balance."
      height={height}
      x={{ min: 0, max: 100, label: 'nodes, heaviest first (%)' }}
      y={{ min: 0, max: 1.05 * heaviest }}
      margins={{ left: heaviest < 1000 ? 34 : 54, right: 12 }}
      lines={[{ ...sorted(runs.result, 0), color: MUTED, faint: true }, ...linesFor(runs, sorted)]}
    />
  );
}
