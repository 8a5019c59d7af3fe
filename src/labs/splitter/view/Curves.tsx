import { max, range, ticks } from 'd3-array';
import { scaleLog } from 'd3-scale';
import { useState } from 'react';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Axis, Line } from '../../../ui/chart/marks.ts';
import { INK, MUTED } from '../../../ui/chart/palette.ts';
import { Menu } from '../../../ui/controls/Menu.tsx';
import { Slider } from '../../../ui/controls/Slider.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { setParams, useParam } from '../../../workbench/store.ts';
import type { Decision } from '../inspect.ts';
import { type PackedCurves, unpackCurves } from '../packed-curves.ts';
import { rateAt } from '../policies/curve.ts';
import { weightsForCurves } from '../policies/fox.ts';
import type { Curve } from '../policies/policy.ts';
import type { SplitterScenario } from '../scenario.ts';
import { phaseAt, phasesOf } from '../speeds.ts';
import { asPercent, HEADROOM } from './charts.tsx';
import { FEW, stylesOf } from './cohorts.ts';
import { runAxis, useSample, workerName } from './run.ts';

const HEIGHT = 13;
const POINT_AREA = 30;
/** A rate axis ends at one of these, so that it seldom moves during playback. */
const RATE_LIMITS = [0.02, 0.05, 0.1, 0.2, 0.5, 1];
const SMOOTH_POINTS = 25;

function rateAxis(curves: Curve[]): Axis & { max: number } {
  const highest = max(curves, ({ rates }) => max(rates)) ?? 0;
  return { min: 0, max: RATE_LIMITS.find((limit) => limit >= highest) ?? 1, label: 'blocking rate', format: asPercent };
}

/** F at its own points and at `extra` weights, until its last ray leaves the chart at `top`. */
function curveLine(curve: Curve, extra: number[], top: number): Pick<Line, 'x' | 'y'> {
  const last = curve.weights.at(-1) ?? 0;
  const exit = Math.max(last, (top * last) / rateAt(curve, last));
  const x = [...new Set([...curve.weights, ...extra.map((weight) => Math.min(weight, exit))])].sort((a, b) => a - b);
  return { x, y: x.map((weight) => rateAt(curve, weight)) };
}

interface PanelProps {
  scenario: SplitterScenario;
  decision: Decision;
  curves: Curve[];
}

/** One connection's points and fit. The weight axis is logarithmic, since a slow worker's are all near 0. */
function Memory({ scenario, decision, curves, time }: PanelProps & { time: number }) {
  const { totalWeight: R, sendRate } = scenario;
  const workers = range(curves.length);
  const wanted = Number(useParam('worker')) - 1;
  const j = workers.includes(wanted) ? wanted : 0;
  const { color } = stylesOf(scenario)[j];
  const points = unpackCurves(decision.points as PackedCurves)[j];
  const y = rateAxis([points, curves[j]]);
  const grid = ticks(0, 1, SMOOTH_POINTS).map(scaleLog([1, R], [0, 1]).invert);

  // The bottleneck blocks at the rate b = 1 − μR/(λw).
  const speed = phaseAt(phasesOf(scenario), time).speeds[j];
  const trueRates = range(SMOOTH_POINTS + 1).map((step) => (y.max * step) / (SMOOTH_POINTS + 0.1));
  const trueWeights = trueRates.map((b) => (speed * R) / (sendRate * (1 - b)));

  return (
    <div className="stack">
      <Chart
        title={`What the splitter remembers of ${workerName(j)}`}
        height={HEIGHT}
        x={{ min: 1, max: R, log: true, label: 'weight, on a log scale' }}
        y={y}
        legend={[
          { label: 'points', color, marker: 0 },
          { label: 'fitted F', color, dash: [] },
          { label: 'true, as bottleneck', color: MUTED, dash: [], opacity: 0.5 },
        ]}
        lines={[
          { x: [Math.min(1, trueWeights[0]), ...trueWeights], y: [0, ...trueRates], faint: true },
          { ...curveLine(curves[j], grid, y.max), color },
        ]}
        dots={points.weights.map((x, index) => ({ x, y: points.rates[index], color, hollow: true, area: POINT_AREA }))}
        rules={[{ x: decision.previous[j], label: `now ${decision.previous[j]}` }]}
      />
      <div className="splitter-under">
        <Menu
          label="Connection shown"
          names={workers.map(workerName)}
          value={j}
          onChange={(chosen) => setParams({ worker: String(chosen + 1) })}
        />
        <span className="note">Exploration lowers the points right of “now”.</span>
      </div>
    </div>
  );
}

/** Every F, with the level that Fox's algorithm has reached after any number of units. */
function Allocation({
  scenario,
  decision,
  curves,
  growth,
  heaviest,
}: PanelProps & { growth: number; heaviest: number }) {
  const R = scenario.totalWeight;
  const N = curves.length;
  const styles = stylesOf(scenario);
  const [heldBack, setHeldBack] = useState(0);
  const units = Math.max(N, R - heldBack);
  const given = units < R ? weightsForCurves(curves, decision.previous, growth, units) : decision.weights;
  const rates = given.map((weight, j) => rateAt(curves[j], weight));
  const level = max(rates) as number;
  const lastWeight = Math.min(R, Math.ceil(HEADROOM * heaviest));
  const y = rateAxis(curves);
  // Members of a cluster share a curve, which needs drawing once.
  const distinct = new Map(curves.map((curve, j) => [String([styles[j].color, curve.weights, curve.rates]), j]));

  return (
    <div className="stack">
      <Chart
        title="Fox: each unit goes where F is least"
        height={HEIGHT}
        x={{ min: 0, max: lastWeight, label: `weight, out of ${formatNumber(R)}` }}
        y={y}
        legend={[
          { label: 'every F', color: MUTED, dash: [] },
          { label: 'next weight', color: INK, marker: 0 },
          { label: `worst, ${asPercent(level)}`, color: INK, dash: [4, 3] },
        ]}
        lines={[...distinct.values()].map((j) => ({
          ...curveLine(curves[j], [0, lastWeight], y.max),
          color: styles[j].color,
        }))}
        dots={given.map((x, j) => ({
          x,
          y: rates[j],
          color: styles[j].color,
          hollow: true,
          area: (N <= FEW ? 3 : 1) * POINT_AREA,
        }))}
        rules={[{ y: level, color: INK }]}
      />
      <div className="splitter-under">
        Units given
        <Slider
          label="Units given"
          min={N}
          max={R}
          step={1}
          value={units}
          onChange={(chosen) => setHeldBack(R - chosen)}
        />
        <span className="note splitter-reading">{formatNumber(units)}</span>
      </div>
    </div>
  );
}

interface CurvesProps {
  scenario: SplitterScenario;
  growth: number;
  decisions: Decision[];
}

/** The blocking-rate method's decision at the chosen moment. */
export function Curves({ scenario, growth, decisions }: CurvesProps) {
  const time = runAxis(scenario);
  const sample = useSample(time, decisions.length);
  const decision = decisions[sample];
  const shared = { scenario, decision, curves: unpackCurves(decision.curves as PackedCurves) };
  return (
    <div className="tiles splitter-curves">
      <Memory {...shared} time={sample * time.dx} />
      <Allocation {...shared} growth={growth} heaviest={max(decisions, ({ weights }) => max(weights)) as number} />
    </div>
  );
}
