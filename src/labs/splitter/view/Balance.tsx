import { MAX_LINES } from '../../../ui/chart/palette.ts';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { workerCount } from '../scenario.ts';
import { asPercent, OutputChart, speedRows, WorkerChart } from './charts.tsx';
import { cohortLines, cohortsOf } from './cohorts.ts';
import { runAxis, type SplitterProps, TIME_LABEL } from './run.ts';

export function Balance(props: SplitterProps) {
  const { scenario, result, pins } = props;
  // Shares among another number of workers are on another scale, and would flatten these.
  const alike = pins.filter((pin) => workerCount(pin.scenario) === workerCount(scenario));
  const pinnedWeights = alike.flatMap(({ scenario, result, dash }) => {
    const cohorts = cohortsOf(scenario);
    return cohorts.length > MAX_LINES
      ? []
      : cohortLines(result.series.weight, cohorts, { dash, dx: runAxis(scenario).dx });
  });
  return (
    <>
      <WorkerChart
        title="Worker speed (tuples/s), hidden from the splitter"
        height={4.5}
        grow={0.7}
        scenario={scenario}
        rows={speedRows(scenario)}
      />
      <WorkerChart
        title="Weight: each worker’s share of the tuples"
        description="Against the best share, which only the oracle knows."
        height={9}
        grow={3}
        scenario={scenario}
        y={{ min: 0, format: asPercent }}
        rows={result.series.weight}
        reference={{ label: 'oracle’s weight', rows: result.series.oracleWeight }}
        lines={pinnedWeights}
      />
      <OutputChart {...props} title="Output (tuples/s)" height={7.5} grow={1.6} xLabel={TIME_LABEL} />
      <Transport time={runAxis(scenario)} />
    </>
  );
}
