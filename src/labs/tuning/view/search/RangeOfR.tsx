import { least, range } from 'd3-array';
import { useMemo } from 'react';
import { levelOf } from '../../../../core/weight-edits.ts';
import { Chart, type Pointing } from '../../../../ui/chart/Chart.tsx';
import { spansWhere } from '../../../../ui/chart/marks.ts';
import { INK, MUTED, seriesColor, WARN } from '../../../../ui/chart/palette.ts';
import { formatNumber, formatPercent } from '../../../../ui/format.ts';
import { useJobs, useStable } from '../../../../workbench/jobs.ts';
import { update } from '../../../../workbench/store.ts';
import type { TuningMetrics } from '../../result.ts';
import { apartFromR, CELLS, cellOf, type LqrScenario, R_VALUES, withR } from './tunings.ts';

const ZONES = [
  {
    label: 'rings',
    color: seriesColor(3),
    holds: ({ verdict }: TuningMetrics) => verdict === 'rings' || verdict === 'limit-cycle',
  },
  // The paper's LQR clips its opening kick at every R, so only further clipping marks a range.
  {
    label: 'clips more than once',
    color: WARN,
    strip: true,
    holds: ({ clippedSteps }: TuningMetrics) => clippedSteps > 1,
  },
];

const isHeld = ({ phase }: Pointing): boolean => phase === 'press' || phase === 'drag';

function chooseR(cell: number): void {
  update<LqrScenario>('controller.R', (scenario) => withR(scenario, R_VALUES[cell]));
}

/** The whole range of R, as a trade-off and against R itself. Dragging on either sets R. */
export function RangeOfR({ scenario, now }: { scenario: LqrScenario; now: TuningMetrics }) {
  const base = useStable(apartFromR(scenario));
  const { values } = useJobs<TuningMetrics>(
    'measure',
    useMemo(() => R_VALUES.map((level) => withR(base, level)), [base]),
  );
  const series = (name: 'workMoved' | 'meanImbalance', where = (_: TuningMetrics) => true) =>
    range(CELLS).map((cell) => (values[cell] && where(values[cell]) ? values[cell][name] : Number.NaN));
  const [moved, imbalance] = [series('workMoved'), series('meanImbalance')];
  const R = levelOf(scenario.controller.R);
  const here = { label: `R = ${formatNumber(R)}`, color: INK, area: 110 };
  const y = { label: 'imbalance', min: 0, format: formatPercent };

  function dragAlongCurve(pointing: Pointing): void {
    const { x, y } = pointing.frame;
    const distance = (cell: number) => Math.hypot(x(moved[cell]) - x(pointing.x), y(imbalance[cell]) - y(pointing.y));
    const nearest = least(range(CELLS), distance);
    if (isHeld(pointing) && nearest !== undefined) chooseR(nearest);
  }

  const edge = (cell: number) => R_VALUES[0] * (R_VALUES[CELLS - 1] / R_VALUES[0]) ** ((cell - 0.5) / (CELLS - 1));
  return (
    <div className="tiles">
      <Chart
        title="The trade-off"
        description="Imbalance against work moved, for every R. Drag along it, or use the R slider."
        height={10}
        x={{ label: 'work moved', log: moved.every((value) => !(value <= 0)) }}
        y={y}
        legend={ZONES.map(({ label, color }) => ({ label, color, opacity: 0.4 }))}
        lines={[
          ...ZONES.map(({ color, holds }) => ({ x: moved, y: series('meanImbalance', holds), color, faint: true })),
          { x: moved, y: imbalance, color: MUTED },
        ]}
        dots={[{ ...here, x: now.workMoved, y: now.meanImbalance }]}
        onPointer={dragAlongCurve}
        draggable
      />
      <Chart
        title="Across R"
        description="Imbalance against R, with the ranges that ring or clip shaded."
        height={10}
        x={{ label: 'R', log: true, min: R_VALUES[0], max: R_VALUES[CELLS - 1] }}
        y={y}
        shades={ZONES.map((zone) => ({
          ...zone,
          spans: spansWhere(CELLS, (cell) => values[cell] && zone.holds(values[cell])).map(([from, to]) => [
            edge(from),
            edge(to),
          ]),
        }))}
        lines={[{ x: R_VALUES, y: imbalance, color: MUTED }]}
        dots={[{ ...here, x: R, y: now.meanImbalance }]}
        onPointer={(pointing) => isHeld(pointing) && chooseR(cellOf(R_VALUES, pointing.x))}
      />
    </div>
  );
}
