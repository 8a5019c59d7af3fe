import { quantile } from 'd3-array';
import { useMemo, useState } from 'react';
import { levelOf } from '../../../../core/weight-edits.ts';
import { Chart, type Pointing } from '../../../../ui/chart/Chart.tsx';
import { seriesColor } from '../../../../ui/chart/palette.ts';
import { formatNumber } from '../../../../ui/format.ts';
import { FaultAt } from '../../../../workbench/fields.tsx';
import { useJobs, useStable } from '../../../../workbench/jobs.ts';
import { formatMetric } from '../../../../workbench/metrics.ts';
import { SweepStatus } from '../../../../workbench/SweepStatus.tsx';
import { update } from '../../../../workbench/store.ts';
import { tuningMetrics } from '../../metrics-info.ts';
import type { TuningMetrics } from '../../result.ts';
import {
  apartFromR,
  bestFor,
  CELL_ORDER,
  CELLS,
  cellOf,
  GOALS,
  type LqrScenario,
  outcomeAt,
  R_VALUES,
  RATIOS,
  ratioOf,
  withR,
  withRatio,
} from './tunings.ts';

const MAPPED = [
  'totalTime',
  'settlingTime',
  'overshoot',
  'meanImbalance',
  'timeBalanced',
  'workMoved',
  'clippedSteps',
] as const;
const PATH = 'controller.map';

type Cell = { column: number; row: number };

const tuned = (scenario: LqrScenario, { column, row }: Cell): LqrScenario =>
  withR(withRatio(scenario, RATIOS[row]), R_VALUES[column]);

const apply = (cell: Cell): boolean => update<LqrScenario>(PATH, (scenario) => tuned(scenario, cell));

/** Half a cell beyond the first and last values. */
function edges(values: number[]): [number, number] {
  const half = (values[CELLS - 1] / values[0]) ** (0.5 / (CELLS - 1));
  return [values[0] / half, values[CELLS - 1] * half];
}

function Suggestion({ values, complete }: { values: (TuningMetrics | undefined)[]; complete: boolean }) {
  const [goal, setGoal] = useState('total');
  const best = useMemo(() => (complete ? bestFor(GOALS[goal], values) : undefined), [complete, goal, values]);
  return (
    <div className="row">
      <select aria-label="Goal" value={goal} onChange={({ target }) => setGoal(target.value)}>
        {Object.entries(GOALS).map(([name, { label }]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </select>
      <button
        type="button"
        className="primary"
        disabled={best === undefined}
        onClick={() => apply(CELL_ORDER[best as number])}
      >
        Suggest a tuning
      </button>
      {complete && best === undefined && <span className="note">No tuning on the map can do this.</span>}
    </div>
  );
}

/** One metric over R and the ratio in Q. A click applies a tuning, and so does a goal. */
export function WeightMap({ scenario }: { scenario: LqrScenario }) {
  const [metric, setMetric] = useState<(typeof MAPPED)[number]>('totalTime');
  const [hovered, setHovered] = useState<Cell | null>(null);
  const base = useStable(withRatio(apartFromR(scenario), 1));
  const sweep = useJobs<TuningMetrics>(
    'measure',
    useMemo(() => CELL_ORDER.map((cell) => tuned(base, cell)), [base]),
  );
  const { values } = sweep;
  const info = tuningMetrics[metric];
  const valueAt = (column: number, row: number) => outcomeAt(values, column, row, sweep.done === 1)?.[metric];
  // The worst tunings are far worse than the rest, and would leave the good ones all one colour.
  const range = useMemo(() => {
    const known = values.map((metrics) => metrics?.[metric]);
    return [quantile(known, 0) ?? 0, quantile(known, info.better === 'lower' ? 0.75 : 1) ?? 1] as [number, number];
  }, [values, metric, info]);

  function point({ x, y, phase }: Pointing): void {
    const cell = { column: cellOf(R_VALUES, x), row: cellOf(RATIOS, y) };
    setHovered(phase === 'leave' ? null : cell);
    if (phase === 'press' || phase === 'drag') apply(cell);
  }

  const [x, y] = [edges(R_VALUES), edges(RATIOS)];
  const { kind, Q } = scenario.controller;
  const [upward, symbol] = kind === 'lqr-incremental' ? ['Q', 'Q'] : ['accumulated ÷ error weight', 'ratio'];
  const darkest = info.better === 'lower' ? ` or more${info.absent ? `, or ${info.absent}` : ''}` : '';
  const reading =
    hovered &&
    `R ${formatNumber(R_VALUES[hovered.column])}, ${symbol} ${formatNumber(RATIOS[hovered.row])}: ${formatMetric(valueAt(hovered.column, hovered.row), info)}`;
  return (
    <>
      <Chart
        title={`${info.label} over R and Q`}
        description="Click to apply a tuning, or use the sliders or Suggest a tuning."
        height={12}
        grow={2}
        x={{ label: 'R', log: true, min: x[0], max: x[1] }}
        y={{ label: upward, log: true, min: y[0], max: y[1] }}
        heat={{
          columns: CELLS,
          rows: CELLS,
          x,
          y,
          range,
          format: (value) => formatMetric(value, info) + (value > range[0] ? darkest : ''),
          value: (column, row) => {
            // Left blank, a run that never settles would look like the best.
            const value = valueAt(column, row);
            return value === null ? Infinity : (value ?? Number.NaN);
          },
        }}
        dots={[
          { x: levelOf(scenario.controller.R), y: ratioOf(scenario), label: 'now', color: seriesColor(1), area: 90 },
        ]}
        aside={
          <>
            <span className="readout">{reading}</span>
            <select
              aria-label="Metric to map"
              value={metric}
              onChange={({ target }) => setMetric(target.value as typeof metric)}
            >
              {MAPPED.map((name) => (
                <option key={name} value={name}>
                  {tuningMetrics[name].label}
                </option>
              ))}
            </select>
          </>
        }
        onPointer={point}
      />
      <div className="row spread">
        <Suggestion values={values} complete={!sweep.running && !sweep.cancelled} />
        <SweepStatus sweep={sweep} />
      </div>
      {Array.isArray(Q) && <p className="note">The map gives every machine the same Q, so a click replaces yours.</p>}
      <FaultAt path={PATH} />
    </>
  );
}
