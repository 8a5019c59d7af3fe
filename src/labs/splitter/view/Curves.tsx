import { max, range } from 'd3-array';
import { useState } from 'react';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Axis, Line } from '../../../ui/chart/marks.ts';
import { INK, MUTED } from '../../../ui/chart/palette.ts';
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
import { asPercent } from './charts.tsx';
import { FEW, stylesOf } from './cohorts.ts';
import { runAxis, useSample, workerName } from './run.ts';

const RATE_AXIS: Axis = { min: 0, max: 1, label: 'blocking rate', format: asPercent };
const HEIGHT = 13;
const POINT_AREA = 30;

/** F from the origin until it leaves the chart, at its right or its top. */
function curveLine(curve: Curve, lastWeight: number): Pick<Line, 'x' | 'y'> {
  const last = curve.weights.at(-1) ?? 0;
  const reachesTop = last / rateAt(curve, last) || Infinity;
  const x = [0, ...curve.weights, Math.max(last, Math.min(lastWeight, reachesTop))];
  return { x, y: x.map((weight) => rateAt(curve, weight)) };
}

interface CurvesProps {
  scenario: SplitterScenario;
  growth: number;
  decisions: Decision[];
}

/** One connection's memory beside Fox's allocation over all of them, at the chosen moment. */
export function Curves({ scenario, growth, decisions }: CurvesProps) {
  const { totalWeight: R, sendRate } = scenario;
  const time = runAxis(scenario);
  const sample = useSample(time, decisions.length);
  const { weights, previous, ...packed } = decisions[sample];
  const N = weights.length;
  const curves = unpackCurves(packed.curves as PackedCurves);
  const styles = stylesOf(scenario);

  const wanted = Number(useParam('worker')) - 1;
  const shown = range(N).includes(wanted) ? wanted : 0;
  const { color } = styles[shown];
  const points = unpackCurves(packed.points as PackedCurves)[shown];
  const speed = phaseAt(phasesOf(scenario), sample * time.dx).speeds[shown];

  const [held, setHeld] = useState(0);
  const handedOut = Math.max(N, R - held);
  const given = handedOut < R ? weightsForCurves(curves, previous, growth, handedOut) : weights;
  const level = max(given, (weight, j) => rateAt(curves[j], weight)) as number;

  const heaviest = max(decisions, (decision) => max([...decision.weights, ...decision.previous])) as number;
  const weightAxis = {
    min: 0,
    max: Math.min(R, Math.ceil(1.15 * heaviest)),
    label: `weight, out of ${formatNumber(R)}`,
  };
  const grid = range(101).map((step) => (weightAxis.max * step) / 100);
  const asBottleneck = grid.map((weight) => Math.max(0, 1 - (speed * R) / (sendRate * weight)));

  return (
    <div className="tiles splitter-curves">
      <div className="stack">
        <Chart
          title={`What the splitter remembers of ${workerName(shown)}`}
          height={HEIGHT}
          x={weightAxis}
          y={RATE_AXIS}
          legend={[
            { label: 'remembered', color, marker: 0 },
            { label: 'fitted F', color, dash: [] },
            { label: 'true, as the bottleneck', color: MUTED, opacity: 0.3 },
          ]}
          lines={[
            { x: grid, y: asBottleneck, faint: true },
            { ...curveLine(curves[shown], weightAxis.max), color },
          ]}
          dots={points.weights.map((x, index) => ({
            x,
            y: points.rates[index],
            color,
            hollow: true,
            area: POINT_AREA,
          }))}
          rules={[{ x: previous[shown], label: `now ${previous[shown]}` }]}
        />
        <label className="splitter-under">
          Connection
          <select value={shown + 1} onChange={({ target }) => setParams({ worker: target.value })}>
            {range(N).map((j) => (
              <option key={j} value={j + 1}>
                {workerName(j)}
              </option>
            ))}
          </select>
          <span className="note">Points right of “now” fade.</span>
        </label>
      </div>
      <div className="stack">
        <Chart
          title="Fox: each unit goes where F is least"
          height={HEIGHT}
          x={weightAxis}
          y={RATE_AXIS}
          legend={[
            { label: 'each connection’s F', color: MUTED, dash: [] },
            { label: 'its next weight', color: INK, marker: 0 },
          ]}
          lines={[...new Map(curves.map((curve, j) => [String([styles[j].color, curve.rates]), j])).values()].map(
            (j) => ({
              ...curveLine(curves[j], weightAxis.max),
              color: styles[j].color,
            }),
          )}
          dots={given.map((x, j) => ({
            x,
            y: rateAt(curves[j], x),
            color: styles[j].color,
            area: N <= FEW ? 3 * POINT_AREA : POINT_AREA,
          }))}
          rules={[{ y: level, label: `worst F ${asPercent(Number(level.toFixed(3)))}`, color: INK }]}
        />
        <div className="splitter-under">
          Units given
          <Slider
            label="Units given"
            min={N}
            max={R}
            step={1}
            value={handedOut}
            onChange={(units) => setHeld(R - units)}
          />
          <output>{formatNumber(handedOut)}</output>
        </div>
      </div>
    </div>
  );
}
