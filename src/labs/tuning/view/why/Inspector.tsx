import { useState } from 'react';
import { Transport } from '../../../../ui/chart/Transport.tsx';
import { useMoment } from '../../../../ui/chart/timeline.ts';
import { FaultLine } from '../../../../ui/controls/FaultLine.tsx';
import { Menu } from '../../../../ui/controls/Menu.tsx';
import { useJob } from '../../../../workbench/jobs.ts';
import { MachineChart } from '../../../../workbench/machines/MachineChart.tsx';
import { MachineMenu } from '../../../../workbench/machines/MachineMenu.tsx';
import type { Inspection, Internals, StepQuery } from '../../result.ts';
import { MAX_DETAILED_MACHINES, type TuningScenario } from '../../scenario.ts';
import { stepAxis, type TuningProps } from '../series.ts';
import { Arithmetic } from './Arithmetic.tsx';
import { LoopDiagram } from './LoopDiagram.tsx';
import './why.css';

const SIGNALS: { value: keyof Internals | 'allocation'; label: string }[] = [
  { value: 'error', label: 'Error' },
  { value: 'accumulatedError', label: 'Accumulated error' },
  { value: 'gain', label: 'Gain on own error' },
  { value: 'allocation', label: 'Allocation' },
];

function Signals({ scenario, result }: Pick<TuningProps, 'scenario' | 'result'>) {
  const [chosen, setChosen] = useState(0);
  const { value: signal, label: title } = SIGNALS[chosen];
  const { value } = useJob<Internals>('internals', scenario);
  const rows = signal === 'allocation' ? result.series.allocation : (value?.[signal] ?? []);
  return (
    <MachineChart
      title={value && rows.length === 0 ? `${title}: this method has none` : title}
      height={6}
      time={stepAxis(result.steps)}
      y={{}}
      rows={rows}
      aside={
        <Menu label="Signal to chart" names={SIGNALS.map(({ label }) => label)} value={chosen} onChange={setChosen} />
      }
    />
  );
}

function Step({ scenario }: { scenario: TuningScenario }) {
  const step = useMoment(stepAxis(scenario.steps));
  const [chosen, setChosen] = useState(0);
  const { value, input, fault } = useJob<Inspection, StepQuery>('inspect', { scenario, step });
  if (!value || !input) return fault ? <FaultLine fault={fault.reason} /> : <p className="note">Running…</p>;
  const machine = Math.min(chosen, value.load.length - 1);
  const menu = <MachineMenu label="Machine to follow" count={value.load.length} value={machine} onChange={setChosen} />;
  return (
    <>
      <LoopDiagram inspection={value} machine={machine} scenario={input.scenario} aside={menu} />
      <Arithmetic inspection={value} machine={machine} scenario={input.scenario} />
    </>
  );
}

export default function Inspector({ scenario, result }: TuningProps) {
  if (scenario.machines.length > MAX_DETAILED_MACHINES)
    return <p className="note">A step can be inspected for up to {MAX_DETAILED_MACHINES} machines.</p>;
  return (
    <>
      <Step scenario={scenario} />
      <Signals scenario={scenario} result={result} />
      <Transport time={stepAxis(result.steps)} />
    </>
  );
}
