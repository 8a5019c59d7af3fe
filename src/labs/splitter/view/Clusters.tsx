import { groups, range } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { plural } from '../../../ui/format.ts';
import { workerHeat } from './charts.tsx';
import { cohortsOf, FEW, stylesOf } from './cohorts.ts';
import { runAxis, type SplitterProps, TIME_LABEL, useChosenMoment, useSample, workerName } from './run.ts';
import { SwitchPolicy } from './SwitchPolicy.tsx';

function Membership({ scenario, result: { series } }: SplitterProps) {
  const time = runAxis(scenario);
  useChosenMoment(1);
  const sample = useSample(time, series.time.length);
  const workers = range(series.cluster.length);
  const styles = stylesOf(scenario);
  const clusters = groups(workers, (j) => series.cluster[j][sample]).map(([, members]) => members);
  return (
    <Chart
      title={`${plural(clusters.length, 'cluster')} at this moment`}
      description="One row for each cluster, with a mark for each member. Members share one curve."
      height={9}
      legend={cohortsOf(scenario)
        .slice(0, FEW)
        .map((cohort) => ({ ...cohort, solid: true }))}
      margins={{ left: 46, right: 50 }}
      x={{ names: workers.map((j) => `${j + 1}`), label: 'worker' }}
      y={{ names: clusters.map(([first]) => workerName(first)) }}
      lines={clusters.map((members, row) => ({ x: members, y: members.map(() => row), faint: true }))}
      dots={clusters.flatMap((members, y) =>
        members.map((x) => ({ x, y, color: styles[x].color, marker: styles[x].marker, area: 52 })),
      )}
    />
  );
}

export default function Clusters(props: SplitterProps) {
  const { cluster } = props.result.series;
  const time = runAxis(props.scenario);
  if (cluster.length === 0) {
    return (
      <SwitchPolicy choices={['Blocking rate, clustered']}>
        With many workers, few connections block in any period, so each learns slowly. Clustering lets connections with
        similar curves pool what they have seen. It is off in this run.
      </SwitchPolicy>
    );
  }
  // The scale starts below the first worker, so that its cluster is not as pale as the page.
  const scale = {
    range: [-cluster.length / 5, cluster.length] as [number, number],
    format: (first: number) => workerName(Math.max(0, first - 1)),
  };
  return (
    <>
      <TimeChart
        title="Clusters over time, shaded by first member"
        description="Workers in one cluster have one shade."
        height={13}
        grow={2}
        time={time}
        xLabel={TIME_LABEL}
        {...workerHeat(cluster, time.dx, scale)}
      />
      <Membership {...props} />
      <Transport time={time} />
    </>
  );
}
