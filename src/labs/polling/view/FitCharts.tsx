import { max, mean, range } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import { INK, MUTED } from '../../../ui/chart/palette.ts';
import type { ArxModel, Fit } from '../result.ts';
import { CAP, POLLER, type PollingRun, timeUnit } from './series.ts';

const MARGINS = { left: 36, right: 12 };
const MODEL = { label: 'model', color: CAP, dash: [] };

type FitProps = PollingRun & { fit: Fit };

function inputOf({ scenario: { controller } }: PollingRun): (ttr: number) => number {
  return controller.kind === 'lqr' && controller.input === 'reciprocal' ? (ttr) => 1 / ttr : (ttr) => ttr;
}

/** The paper's Fig. 2: the inputs and outputs that one model was fitted to, with its one-step predictions. */
export function InputOutput({ fit: { first, last, model }, ...run }: FitProps) {
  const { ttr, y } = run.result.polls;
  const u = inputOf(run);
  const ks = range(first, last + 1);
  const predict = ({ a1, a2, b1, b2, d }: ArxModel, k: number) =>
    k < first + 2 ? Number.NaN : a1 * y[k - 1] + a2 * y[k - 2] + b1 * u(ttr[k]) + b2 * u(ttr[k - 1]) + d;
  const x = { min: first - 0.5, max: last + 0.5 };
  return (
    <div className="stack">
      <Chart
        title={`Input: TTR (${timeUnit(run.scenario)})`}
        x={x}
        y={{ min: 0 }}
        boxes={ks.map((k) => ({ x0: k - 0.35, x1: k + 0.35, y0: 0, y1: ttr[k], color: POLLER }))}
        margins={MARGINS}
        height={4.5}
      />
      <Chart
        title="Output: y = (|change| − c) / c"
        legend={[{ label: 'measured', color: INK, marker: 0 }, ...(model ? [MODEL] : [])]}
        x={{ ...x, label: 'poll' }}
        y={{}}
        lines={[
          { x: ks, y: y.subarray(first, last + 1), color: 'var(--edge)' },
          ...(model ? [{ x: ks, y: ks.map((k) => predict(model, k)), color: CAP }] : []),
        ]}
        dots={ks.map((k) => ({ x: k, y: y[k], hollow: true, area: 26 }))}
        rules={[{ y: 0 }]}
        margins={MARGINS}
        height={7}
        grow={2}
      />
    </div>
  );
}

/** y against the TTR, with the model's steady state and the square-root law of a random walk. */
export function ResponseCurve({ fit: { first, last, model }, ...run }: FitProps) {
  const { ttr, y } = run.result.polls;
  const u = inputOf(run);
  const ks = range(first, last + 1);
  const longest = 1.1 * (max(ks, (k) => ttr[k]) ?? 1);
  const waits = range(61).map((step) => 1 + ((longest - 1) * step) / 60);
  const spread = mean(ks, (k) => (y[k] + 1) / Math.sqrt(ttr[k])) ?? 0;
  const steady = ({ a1, a2, b1, b2, d }: ArxModel) => waits.map((wait) => ((b1 + b2) * u(wait) + d) / (1 - a1 - a2));
  return (
    <Chart
      title="y against TTR"
      legend={[...(model ? [MODEL] : []), { label: 'random walk', color: MUTED, dash: [] }]}
      x={{ min: 0, max: longest, label: `TTR (${timeUnit(run.scenario)})` }}
      y={{ min: -1, max: Math.floor(Math.max(0, max(ks, (k) => y[k]) ?? 0)) + 1 }}
      lines={[
        { x: waits, y: waits.map((wait) => spread * Math.sqrt(wait) - 1), color: MUTED },
        ...(model ? [{ x: waits, y: steady(model), color: CAP }] : []),
      ]}
      dots={ks.map((k) => ({ x: ttr[k], y: y[k], hollow: true, area: 26 }))}
      rules={[{ y: 0 }]}
    />
  );
}
