import { cumsum } from 'd3-array';
import { Captioned } from '../../../../ui/chart/Captioned.tsx';
import { spansWhere } from '../../../../ui/chart/marks.ts';
import { BAD, seriesColor } from '../../../../ui/chart/palette.ts';
import { TimeChart } from '../../../../ui/chart/TimeChart.tsx';
import { formatPercent } from '../../../../ui/format.ts';
import { useJobs } from '../../../../workbench/jobs.ts';
import { SweepStatus } from '../../../../workbench/SweepStatus.tsx';
import type { PollingResult } from '../../result.ts';
import { isModelBased, type PollingScenario } from '../../scenario.ts';
import { InputOutput } from '../FitCharts.tsx';
import { describe, withMethod, withWindow } from '../methods.ts';
import { type PollingRun, timeAxis } from '../series.ts';
import { TtrChart } from '../TtrChart.tsx';

const WINDOWS = [
  { window: 'fixed', label: 'fixed', title: 'Fixed model', color: seriesColor(3) },
  { window: 'moving', label: 'moving', title: 'Moving window', color: seriesColor(2) },
] as const;

function modelBased(scenario: PollingScenario): PollingScenario {
  return isModelBased(scenario.controller) ? scenario : withMethod(scenario, { kind: 'proportional' });
}

/** Fig. 2. */
export function FirstFit({ scenario }: PollingRun) {
  const runs = useJobs<PollingResult, PollingScenario>('run', [withWindow(modelBased(scenario), 'fixed')]);
  const [result] = runs.values;
  if (!result) return <SweepStatus sweep={runs} />;
  const fit = result.fits.at(-1);
  if (!fit) return <p className="note">The trace ends before there are enough polls for a fit.</p>;
  return (
    <div className="polling-duo" data-parameters={describe(runs.inputs[0])}>
      <InputOutput scenario={runs.inputs[0]} result={result} fit={fit} />
    </div>
  );
}

/** Fig. 3. */
export function LimitViolations({ scenario }: PollingRun) {
  const runs = useJobs<PollingResult, PollingScenario>(
    'run',
    WINDOWS.map(({ window }) => withWindow(modelBased(scenario), window)),
  );
  const shown = WINDOWS.flatMap((style, index) => {
    const result = runs.values[index];
    if (!result) return [];
    const { time, requested, ttr } = result.polls;
    const isOut = requested.map((request, k) => Number(request !== ttr[k]));
    const spans = spansWhere(isOut.length, (k) => isOut[k]).map(([from, to]): [number, number] => [
      time[from - 1],
      time[to - 1],
    ]);
    return [{ ...style, run: { scenario: runs.inputs[index], result }, spans, counts: { x: time, y: cumsum(isOut) } }];
  });
  const time = timeAxis(scenario);
  return (
    <Captioned parameters={`Both windows, otherwise: ${describe(modelBased(scenario))}`}>
      {shown.map(({ title, run, spans }) => (
        <TtrChart
          key={title}
          {...run}
          pins={[]}
          title={`${title}: TTR`}
          shades={[
            {
              label: `${formatPercent(run.result.metrics.limitViolations, 2)} of requests out of limits`,
              spans,
              color: BAD,
              strip: true,
            },
          ]}
          height={6}
        />
      ))}
      <TimeChart
        title="Limit violations so far"
        time={time}
        xLabel={`time (${time.unit})`}
        y={{ min: 0 }}
        lines={shown.map(({ counts, label, color }) => ({ ...counts, label, color, step: true }))}
        height={8}
      />
      <SweepStatus sweep={runs} />
    </Captioned>
  );
}
