import { type Bar, BarChart } from '../../../ui/chart/BarChart.tsx';
import { formatPercent } from '../../../ui/format.ts';
import { open, setParams } from '../../../workbench/store.ts';
import { type Outcome, type PointResult, type SeriesResult, typicalSeed } from '../experiments/fold.ts';
import { CONTENDER_NAMES, type Contender } from '../policy-names.ts';
import { withController } from '../scenario.ts';
import { CONTENDER_COLORS } from './words.ts';

export const BAR_KEY = 'Bars are means, whiskers 95% intervals and ticks medians. Click a bar to watch its middle run.';

function bar(value: number, margin: number | null, tick: number): Bar {
  return { value, tick, interval: margin === null ? undefined : [value - margin, value + margin] };
}

function barOf({ summary, gain }: Partial<Outcome>, relative: boolean): Bar | undefined {
  if (relative) return gain && bar(gain.value, gain.margin, gain.byMedian);
  return summary && bar(summary.mean, summary.margin, summary.median);
}

function watch({ scenario, outcomes }: PointResult, contender: Contender): void {
  const outcome = outcomes[contender];
  if (!outcome) return;
  open({ ...withController(scenario, contender === 'bound' ? 'none' : contender), seed: typicalSeed(outcome) });
  setParams({ tab: undefined });
}

/** A bar is missing where any of its runs hit the step cap. This says so, and opens such a run. */
export function Unfinished({ results }: { results: SeriesResult[] }) {
  const notes = results.flatMap(({ title, points }) =>
    points.flatMap((point) =>
      (Object.entries(point.outcomes) as [Contender, Outcome][])
        .filter(([, { unfinished }]) => unfinished > 0)
        .map(([contender, { unfinished, times }]) => (
          <button
            key={`${title} ${point.label} ${contender}`}
            type="button"
            className="small"
            onClick={() => watch(point, contender)}
          >
            {CONTENDER_NAMES[contender]} at {point.label}: {unfinished} of {times.length}
          </button>
        )),
    ),
  );
  return notes.length > 0 && <div className="row note">Unfinished at the step cap, so with no mean: {notes}</div>;
}

interface SeriesChartProps {
  series: SeriesResult;
  contenders: Contender[];
  /** Draws improvement over no adaptation, not response time. */
  relative?: boolean;
  height?: number;
}

export function SeriesChart({ series, contenders, relative = false, height = 10 }: SeriesChartProps) {
  const { title, axis, points } = series;
  const drawn = contenders.filter((contender) => !(relative && contender === 'none'));
  return (
    <BarChart
      title={title}
      height={height}
      groups={points.map(({ label }) => label)}
      xLabel={axis}
      y={relative ? { label: 'improvement', format: formatPercent } : { label: 'seconds', min: 0 }}
      series={drawn.map((contender) => ({
        label: contender === 'none' ? 'None' : CONTENDER_NAMES[contender],
        color: CONTENDER_COLORS[contender],
        bars: points.map(({ outcomes }) => barOf(outcomes[contender] ?? {}, relative)),
      }))}
      onPick={(contender, point) => watch(points[point], drawn[contender])}
    />
  );
}
