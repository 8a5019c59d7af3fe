import { max, range } from 'd3-array';
import { useMemo } from 'react';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { useJob } from '../../../workbench/jobs.ts';
import type { Decision } from '../inspect.ts';
import { type SplitterScenario, workerCount } from '../scenario.ts';
import { Curves } from './Curves.tsx';
import { asPercent, speedRows, WorkerChart } from './charts.tsx';
import { Replaying } from './Replaying.tsx';
import { runAxis, type SplitterProps, TIME_LABEL, useChosenMoment } from './run.ts';
import { SwitchPolicy } from './SwitchPolicy.tsx';

function Estimates({ scenario, decisions }: { scenario: SplitterScenario; decisions: Decision[] }) {
  const truth = useMemo(() => speedRows(scenario), [scenario]);
  const rows = range(workerCount(scenario)).map((j) => decisions.map(({ speeds }) => speeds?.[j] ?? Number.NaN));
  return (
    <WorkerChart
      title="Speed estimated from wait lengths (tuples/s)"
      description="An estimate creeps up while its connection is quiet, and is reset by the next wait."
      height={12}
      grow={3}
      scenario={scenario}
      y={{ min: 0, max: 1.5 * (max(truth.flat()) as number) }}
      rows={rows}
      reference={{ label: 'true speed', rows: truth }}
    />
  );
}

export default function Learning({ scenario, result: { series } }: SplitterProps) {
  const learns = ['blocking-rate', 'wait-length'].includes(scenario.controller.kind);
  const replay = useJob<Decision[], SplitterScenario>('decisions', learns ? scenario : null);
  const { input, value: decisions } = replay;
  const time = runAxis(scenario);
  useChosenMoment();
  if (!learns) {
    return (
      <SwitchPolicy choices={['Blocking rate', 'Wait length']}>
        This method keeps no model of the workers. Two others learn one from the splitter’s waits.
      </SwitchPolicy>
    );
  }
  if (!input || !decisions?.length) return <Replaying {...replay} />;
  const { controller } = input;
  return (
    <>
      {controller.kind === 'blocking-rate' ? (
        <Curves scenario={input} growth={controller.growth} decisions={decisions} />
      ) : (
        <Estimates scenario={input} decisions={decisions} />
      )}
      <WorkerChart
        title="Weight"
        height={6.5}
        grow={0.3}
        scenario={scenario}
        xLabel={TIME_LABEL}
        y={{ min: 0, format: asPercent }}
        rows={series.weight}
        reference={{ label: 'oracle’s weight', rows: series.oracleWeight }}
      />
      <Transport time={time} speed={Math.max(time.end / 40, 2 * time.dx)} />
    </>
  );
}
