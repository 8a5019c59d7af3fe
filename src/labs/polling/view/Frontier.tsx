import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Line } from '../../../ui/chart/marks.ts';
import { seriesStyle } from '../../../ui/chart/palette.ts';
import { useJobs } from '../../../workbench/jobs.ts';
import { SweepStatus } from '../../../workbench/SweepStatus.tsx';
import { pollingScenario } from '../presets.ts';
import type { PollingMetrics } from '../result.ts';
import type { PollingScenario } from '../scenario.ts';
import { FrontierChart, overheadAxis } from './FrontierChart.tsx';
import { withCap, withMethod, withWindow } from './methods.ts';
import { POLLER, type PollingProps } from './series.ts';

/** Each method at its defaults, moved along its own trade-off by one setting. */
const CURVES = [
  {
    label: 'proportional, by TTRmax',
    ...seriesStyle(1),
    values: [2, 3, 5, 7, 10, 14, 20, 28, 40, 60, 120],
    at: (base: PollingScenario, max: number) => withCap(base, { max }),
  },
  {
    label: 'LQR on 1/TTR, by R',
    ...seriesStyle(3),
    values: [0.1, 0.2, 0.5, 1, 2, 3, 5, 10, 20, 50, 1000],
    at: (base: PollingScenario, R: number) => withMethod(withWindow(base, 'fixed'), { kind: 'lqr', R }),
  },
  {
    label: 'volatility, by scale',
    ...seriesStyle(6),
    values: [0.7, 1, 1.5, 2.2, 3.3, 5, 7, 9.5, 14, 20, 30],
    at: (base: PollingScenario, scale: number) =>
      withMethod(withCap(base, { max: 120 }), { kind: 'volatility', scale }),
  },
];

export default function Frontier(props: PollingProps) {
  const { scenario, result } = props;
  const base = { ...pollingScenario(), trace: scenario.trace, coherency: scenario.coherency, seed: scenario.seed };
  const runs = CURVES.flatMap((curve) => curve.values.map((value) => ({ curve, scenario: curve.at(base, value) })));
  const sweep = useJobs<PollingMetrics>(
    'measure',
    runs.map((run) => run.scenario),
  );
  const linesOf = (metric: 'infidelity' | 'timerRatio'): Line[] =>
    CURVES.map((curve) => {
      const points = sweep.values
        .flatMap((metrics, index) => (metrics && runs[index].curve === curve ? [metrics] : []))
        .sort((a, b) => a.overhead - b.overhead);
      const { color, marker } = curve;
      return {
        x: points.map((point) => point.overhead),
        y: points.map((point) => point[metric] ?? Number.NaN),
        color,
        marker,
      };
    });
  const { overhead, timerRatio } = result.metrics;
  const legend = CURVES.map(({ label, color, marker }) => ({ label, color, marker }));
  const margins = { left: 46, right: 20 };

  return (
    <>
      <FrontierChart {...props} lines={linesOf('infidelity')} legend={legend} margins={margins} grow={3} />
      <Chart
        title="Ratio to the timer"
        legend={legend}
        bare
        description="Each curve above divided by the timers' curve. Below 1 beats the timer."
        x={overheadAxis(result)}
        y={{ min: 0, max: 2.5 }}
        lines={linesOf('timerRatio')}
        dots={[{ x: overhead, y: timerRatio ?? Number.NaN, color: POLLER, area: 80 }]}
        rules={[{ y: 1, label: 'timer' }]}
        margins={margins}
        height={9}
        grow={2}
      />
      <div className="row spread">
        <p className="note">
          Infidelity is the share of the time that the cache is more than c wrong. Overhead is the share of samples
          polled.
        </p>
        <SweepStatus sweep={sweep} />
      </div>
    </>
  );
}
