import { max, maxIndex } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Axis, Box } from '../../../ui/chart/marks.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { describeMoment, snap } from '../../../ui/chart/timeline.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { SplitterScenario } from '../scenario.ts';
import { asPercent, HEADROOM, WorkerChart } from './charts.tsx';
import { FEW, stylesOf } from './cohorts.ts';
import { runAxis, type SplitterProps, TIME_LABEL, useChosenMoment, useSample, workerName } from './run.ts';

/** Half a bar's width, as a share of the distance between bars. */
const BAR = 0.36;

interface BarsProps {
  title: string;
  scenario: SplitterScenario;
  rows: Float64Array[];
  format: NonNullable<Axis['format']>;
}

/** One bar for each connection at the chosen moment, on a scale that holds the whole run. */
function Bars({ title, scenario, rows, format }: BarsProps) {
  const time = runAxis(scenario);
  const sample = useSample(time, rows[0].length);
  const styles = stylesOf(scenario);
  const values = rows.map((row) => row[sample] ?? 0);
  return (
    <Chart
      title={title}
      description={values.map((value, j) => `${workerName(j)} ${format(value)}`).join(', ')}
      aside={describeMoment(snap(sample * time.dx, time), time)}
      height={8}
      x={{ names: rows.map((_, j) => (rows.length > FEW ? `${j + 1}` : workerName(j))) }}
      y={{ min: 0, max: HEADROOM * (max(rows, (row) => max(row)) || 1), format }}
      boxes={values.map((y1, j) => ({ x0: j - BAR, x1: j + BAR, y0: 0, y1, color: styles[j].color, opacity: 0.85 }))}
      overlay={({ x, y }) =>
        rows.length <= FEW &&
        values.map((value, j) => (
          <text key={workerName(j)} x={x(j)} y={y(value) - 4} textAnchor="middle">
            {format(value)}
          </text>
        ))
      }
    />
  );
}

/** For each sample with any blocking, a box in the row of the connection that blocked most. */
function leaderBoxes({ scenario, result: { series } }: SplitterProps): Box[] {
  const { dx } = runAxis(scenario);
  const styles = stylesOf(scenario);
  const boxes: Box[] = [];
  let previous = -1;
  for (const [sample, start] of series.time.entries()) {
    const most = maxIndex(series.blockingRate, (row) => row[sample]);
    const leader = series.blockingRate[most][sample] > 0 ? most : -1;
    if (leader >= 0 && leader === previous) boxes[boxes.length - 1].x1 += dx;
    else if (leader >= 0)
      boxes.push({ x0: start, x1: start + dx, y0: leader - BAR, y1: leader + BAR, color: styles[leader].color });
    previous = leader;
  }
  return boxes;
}

export default function Signals(props: SplitterProps) {
  const { scenario } = props;
  const { throughput, blockingRate } = props.result.series;
  const time = runAxis(scenario);
  const few = throughput.length <= FEW;
  useChosenMoment();
  return (
    <>
      <div className="tiles">
        <Bars title="Throughput (tuples/s)" scenario={scenario} rows={throughput} format={formatNumber} />
        <Bars title="Blocking rate" scenario={scenario} rows={blockingRate} format={asPercent} />
      </div>
      <WorkerChart
        title="Blocking rate: time asleep on each connection"
        description="The share of each period in which the splitter waited for room in that send buffer."
        height={few ? 8 : 14}
        grow={few ? 1 : 2}
        xLabel={few ? undefined : TIME_LABEL}
        scenario={scenario}
        y={{ min: 0, format: asPercent }}
        rows={blockingRate}
        asHeat={!few}
      />
      {few && (
        <TimeChart
          title="Draft leader: the connection that blocks most"
          height={3 + 0.9 * throughput.length}
          grow={0}
          time={time}
          xLabel={TIME_LABEL}
          y={{ names: throughput.map((_, j) => workerName(j)) }}
          boxes={leaderBoxes(props)}
        />
      )}
      <Transport time={time} />
    </>
  );
}
