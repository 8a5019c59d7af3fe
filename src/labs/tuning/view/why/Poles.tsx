import { max } from 'd3-array';
import { Transport } from '../../../../ui/chart/Transport.tsx';
import { useMoment } from '../../../../ui/chart/timeline.ts';
import { formatNumber } from '../../../../ui/format.ts';
import { useJob } from '../../../../workbench/jobs.ts';
import type { Pole, PoleMap, StepQuery } from '../../result.ts';
import { isLqr, MAX_DETAILED_MACHINES } from '../../scenario.ts';
import { AllocationChart } from '../charts.tsx';
import { stepAxis, type TuningProps } from '../series.ts';
import { PolePlot } from './PolePlot.tsx';
import './why.css';

const size = ({ re, im }: Pole): number => Math.hypot(re, im);

function realLoopText(poles: Pole[]): string {
  const slowest = poles.reduce((worst, pole) => (size(pole) > size(worst) ? pole : worst));
  const radius = formatNumber(size(slowest));
  const where =
    Math.abs(slowest.im) > 1e-6
      ? `${formatNumber(slowest.re)} ± ${formatNumber(Math.abs(slowest.im))}i`
      : formatNumber(slowest.re);
  if (size(slowest) < 1e-4) return 'Every real pole is at 0: an error is gone as soon as the loop has had time to act.';
  const swing = slowest.re < 0 || Math.abs(slowest.im) > 1e-6 ? ', swinging from side to side' : '';
  if (size(slowest) >= 1)
    return `The real loop has a pole at ${where}, on or outside the circle. Each step multiplies an error by ${radius}${swing}, until clipping stops it.`;
  return `The real loop’s slowest pole is at ${where}. Each step multiplies what is left of an error by ${radius}${swing}.`;
}

function Reading({ map, scenario }: { map: PoleMap } & Pick<TuningProps, 'scenario'>) {
  const { controller } = scenario;
  const { controllability, design, real } = map;
  return (
    <div className="stack pole-reading">
      <h3>What the poles say</h3>
      {real.length > 0 && <p>{realLoopText(real)}</p>}
      {controller.kind === 'lqr' && !controller.exactModel && (
        <p>
          The design poles reach only {formatNumber(max(design, size) ?? 0)} from the centre. They belong to Eq. 12,
          which leaves out the last machine, so they are stable even when the real loop is not.
        </p>
      )}
      {controllability && (
        <p>
          The controllability matrix has rank {controllability.rank} of {controllability.states}.{' '}
          {controllability.stuck.length > 0
            ? 'The errors always sum to zero, so no input can move their sum: one pole is stuck at 1 for any gain (Prop. 7.1).'
            : 'Every state can be steered (Prop. 7.1).'}
        </p>
      )}
      <p className="note">
        Near the centre is fast, left of it rings, and outside the circle grows.{' '}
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
  if (fault) return <p className="fault">{fault.reason}</p>;
  if (value === null) return <p className="note">This method does not feed errors back, so it has no poles.</p>;
  return (
    <div className="tiles pole-row">
      <PolePlot map={value} controller={scenario.controller} step={step} />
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
