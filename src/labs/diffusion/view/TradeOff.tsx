import { max, min } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import { INK, seriesStyle } from '../../../ui/chart/palette.ts';
import { useSweep } from '../../../workbench/jobs.ts';
import type { Metrics } from '../../lab.ts';
import { SWEEP_METHODS } from '../sweeps.ts';
import { isLarge } from './scene.ts';
import type { DiffusionRun } from './words.ts';

/** What each method gains against what it pays, on this input. */
export function TradeOff({ scenario, result }: DiffusionRun) {
  const large = isLarge(scenario);
  const { values } = useSweep(large ? null : SWEEP_METHODS.map(({ apply }) => apply(scenario)));
  if (large) return null;
  const gain = scenario.service ? 'responseTime' : 'imbalance';
  const point = (metrics: Metrics) => ({ x: Number(metrics.messages), y: Number(metrics[gain]) });
  const dots = [
    ...values.flatMap((metrics, index) =>
      metrics ? [{ ...point(metrics), ...seriesStyle(index), hollow: true, area: 50 }] : [],
    ),
    { ...point(result.metrics), color: INK, hollow: true, area: 300 },
  ];
  return (
    <Chart
      title={scenario.service ? 'Response against messages' : 'Imbalance against messages'}
      description="One dot for each method on this input. Lower and further left is better."
      height={11}
      grow={0}
      legend={[
        ...SWEEP_METHODS.map(({ name }, index) => ({ label: name, ...seriesStyle(index) })),
        { label: 'this run', color: INK, marker: 0 },
      ]}
      x={{ min: 0, max: 1.1 * (max(dots, ({ x }) => x) || 1), label: 'messages a node' }}
      y={{ min: 0.8 * (min(dots, ({ y }) => y) || 0), max: 1.1 * (max(dots, ({ y }) => y) || 1) }}
      dots={dots}
    />
  );
}
