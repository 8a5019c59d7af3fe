import { mean, range } from 'd3-array';
import { useState } from 'react';
import { valueAt } from '../../../../core/paths.ts';
import { seedsFrom } from '../../../../core/seeds.ts';
import { Captioned } from '../../../../ui/chart/Captioned.tsx';
import { Chart, type Pointing } from '../../../../ui/chart/Chart.tsx';
import type { Shade } from '../../../../ui/chart/marks.ts';
import { seriesStyle } from '../../../../ui/chart/palette.ts';
import { Toggle } from '../../../../ui/controls/Toggle.tsx';
import { useField } from '../../../../workbench/fields.tsx';
import { useJobs } from '../../../../workbench/jobs.ts';
import { SweepStatus } from '../../../../workbench/SweepStatus.tsx';
import { edit } from '../../../../workbench/store.ts';
import { pollingMetrics } from '../../metrics-info.ts';
import type { PollingMetrics } from '../../result.ts';
import { SHARE } from '../FrontierChart.tsx';
import { describe } from '../methods.ts';
import { POLLER, type PollingRun } from '../series.ts';
import { type Sweep, sensitiveRange } from './sweeps.ts';

const SEEDS = [
  { value: 1, label: 'This seed' },
  { value: 10, label: '10 seeds' },
];
const MARGINS = { left: 46, right: 24 };
/** The first series colour is the live run's. */
const styleOf = (curve: number) => seriesStyle(curve + 1);

/** Infidelity and overhead against one setting, with the live run on top. */
export function SweepFigure({
  scenario,
  result,
  sweep: { axis, values, curves, path },
}: PollingRun & { sweep: Sweep }) {
  const [seeds, setSeeds] = useState(1);
  const { locked } = useField(path ?? '');
  // Seed by seed, so that a worker makes each trace once.
  const scenarios = seedsFrom(scenario.seed, seeds).flatMap((seed) =>
    curves.flatMap((curve) => values.map((value) => ({ ...curve.at(value), seed }))),
  );
  const runs = useJobs<PollingMetrics>('measure', scenarios);
  const perSeed = curves.length * values.length;
  const meansOf = (metric: 'infidelity' | 'overhead', curve: number) =>
    values.map(
      (_, point) =>
        mean(range(curve * values.length + point, runs.values.length, perSeed), (run) => runs.values[run]?.[metric]) ??
        Number.NaN,
    );
  const shades = curves.flatMap((_, curve): Shade[] => {
    const span = axis.log && sensitiveRange(values, meansOf('overhead', curve));
    return span ? [{ label: `R matters from ${span.join(' to ')}`, spans: [span], color: styleOf(curve).color }] : [];
  });
  const now = path ? (valueAt(scenario, path) as number) : Number.NaN;

  function choose({ phase, x }: Pointing): void {
    if (!path || locked || (phase !== 'press' && phase !== 'drag')) return;
    edit(path, Number(Math.max(values[0], x).toPrecision(path === 'cap.max' && x < 10 ? 1 : 2)));
  }

  const caption = `Sweep of ${axis.label}; first point: ${describe(curves[0].at(values[0]))}${seeds > 1 ? ` and the next ${seeds - 1}, averaged` : ''}`;

  return (
    <Captioned parameters={caption}>
      {(['infidelity', 'overhead'] as const).map((metric) => (
        <Chart
          key={metric}
          title={pollingMetrics[metric].label}
          description={`Against ${axis.label}.`}
          legend={curves.map(({ label }, curve) => ({ label, ...styleOf(curve) }))}
          x={axis}
          y={SHARE}
          lines={curves.map((_, curve) => ({ x: values, y: meansOf(metric, curve), ...styleOf(curve) }))}
          shades={shades}
          rules={path ? [{ x: now }] : []}
          dots={path ? [{ x: now, y: result.metrics[metric], color: POLLER, area: 80, label: 'this run' }] : []}
          onPointer={path && !locked ? choose : undefined}
          margins={MARGINS}
          height={10}
        />
      ))}
      <div className="row spread">
        <Toggle label="Seeds" options={SEEDS} value={seeds} onChange={setSeeds} />
        <SweepStatus sweep={runs} />
      </div>
    </Captioned>
  );
}
