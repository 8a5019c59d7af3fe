import { Transport } from '../../../../ui/chart/Transport.tsx';
import { useMoment } from '../../../../ui/chart/timeline.ts';
import { FaultLine } from '../../../../ui/controls/FaultLine.tsx';
import { useJob } from '../../../../workbench/jobs.ts';
import type { PoleMap, StepQuery } from '../../result.ts';
import { isLqr, MAX_DETAILED_MACHINES } from '../../scenario.ts';
import { AllocationChart } from '../charts.tsx';
import { stepAxis, type TuningProps } from '../series.ts';
import { PolePlot } from './PolePlot.tsx';
import { readPoles } from './pole-reading.ts';
import './why.css';

function Reading({ map, scenario }: { map: PoleMap } & Pick<TuningProps, 'scenario'>) {
  const { controller } = scenario;
  return (
    <div className="stack pole-reading">
      <h3>What the poles say</h3>
      {readPoles(map, scenario).map((line) => (
        <p key={line}>{line}</p>
      ))}
      <p className="note">
        Near the centre is fast, left of it rings, and outside the circle grows. Poles hold for this step’s loads, while
        nothing is clipped or held back.{' '}
        {controller.kind === 'pole-placement' &&
          'Drag a handle to place the poles; lift it off the axis for a complex pair.'}
        {isLqr(controller) && 'Drag R and watch the poles run along their paths.'}
      </p>
    </div>
  );
}

function PolesAtStep({ scenario }: Pick<TuningProps, 'scenario'>) {
  const step = useMoment(stepAxis(scenario.steps));
  const { value, input, fault } = useJob<PoleMap | null, StepQuery>('poles', { scenario, step });
  if (fault) return <FaultLine fault={fault.reason} />;
  if (value === null) return <p className="note">This method does not feed errors back, so it has no poles.</p>;
  return (
    <div className="pole-row">
      <PolePlot map={value} controller={scenario.controller} step={input?.step ?? step} />
      {value && input && <Reading map={value} scenario={input.scenario} />}
    </div>
  );
}

export default function Poles({ scenario, result, pins }: TuningProps) {
  if (scenario.machines.length > MAX_DETAILED_MACHINES)
    return <p className="note">Poles are shown for up to {MAX_DETAILED_MACHINES} machines.</p>;
  return (
    <>
      <PolesAtStep scenario={scenario} />
      <AllocationChart result={result} pins={pins} height={7} grow={1} />
      <Transport time={stepAxis(result.steps)} />
    </>
  );
}
