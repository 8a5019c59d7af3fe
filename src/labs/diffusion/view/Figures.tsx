import { mean, range } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import { seriesStyle } from '../../../ui/chart/palette.ts';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { formatPercent, plural } from '../../../ui/format.ts';
import { EditButton } from '../../../workbench/fields.tsx';
import { useSweep } from '../../../workbench/jobs.ts';
import { SweepStatus } from '../../../workbench/SweepStatus.tsx';
import { edit, setParams, useParam } from '../../../workbench/store.ts';
import { diffusionMetrics } from '../metrics-info.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { SWEEP_AXES, SWEEP_METHODS, SWEEP_SEEDS, type SweepAxis, sweepScenarios } from '../sweeps.ts';
import type { DiffusionProps } from './words.ts';

/** The source's figure against tasks. The next number is the same metric against nodes. */
const FIGURES = [
  { number: 5, metric: 'responseTime', title: 'response time (rounds)' },
  { number: 7, metric: 'throughput', title: 'throughput (tasks a round)' },
  { number: 9, metric: 'messages', title: 'messages a node' },
  { number: 11, metric: 'movement', title: 'moves a task' },
] as const;

const AXES: { value: SweepAxis; label: string }[] = [
  { value: 'tasks', label: 'Against tasks' },
  { value: 'nodes', label: 'Against nodes' },
];

const SOURCE_STARTS = [
  { kind: 'spread', label: 'Spread', shares: [0.25, 0.5, 0.75, 1] },
  { kind: 'idle', label: 'Idle', shares: [0.25, 0.5, 0.75] },
];

function Starts({ start }: Pick<DiffusionScenario, 'start'>) {
  return SOURCE_STARTS.map(({ kind, label, shares }) => (
    <span key={kind} className="row">
      <span className="note">{label}</span>
      {shares.map((share) => (
        <EditButton
          key={share}
          path="start"
          className="small"
          aria-label={`${label} ${formatPercent(share)}`}
          aria-pressed={start.kind === kind && start.share === share}
          onClick={() => edit('start', { kind, share })}
        >
          {formatPercent(share)}
        </EditButton>
      ))}
    </span>
  ));
}

function conditions({ controller, randomGraph, messageDelay, nodes }: DiffusionScenario, axis: SweepAxis): string {
  const handicaps = [
    controller.blind && 'blind',
    randomGraph.dense && 'dense',
    messageDelay > 0 && `h = ${messageDelay}`,
  ];
  const size = axis === 'tasks' ? `on ${plural(nodes, 'node')}` : 'with 10 tasks a node';
  return `Source is NeighborhoodLB. Means of ${SWEEP_SEEDS} seeds, ${size}. Handicaps: ${handicaps.filter(Boolean).join(', ') || 'none'}.`;
}

export default function Figures({ scenario }: DiffusionProps) {
  const asked = useParam('against');
  // The source pairs spread loads with the task axis, and idle nodes with the node axis.
  const axis = AXES.find(({ value }) => value === asked)?.value ?? (scenario.start.kind === 'idle' ? 'nodes' : 'tasks');
  const wanted = sweepScenarios(scenario, axis);
  const sweep = useSweep(wanted);
  const { values } = SWEEP_AXES[axis];
  const perSeed = values.length * SWEEP_METHODS.length;
  const onAxis = wanted.every((point, index) => point[axis] === sweep.inputs[index]?.[axis]);

  function meanAt(metric: keyof typeof diffusionMetrics, method: number, point: number): number {
    const runs = range(point * SWEEP_METHODS.length + method, onAxis ? wanted.length : 0, perSeed);
    return mean(runs, (run) => sweep.values[run]?.[metric] as number | undefined) ?? Number.NaN;
  }

  return (
    <>
      <div className="diffusion-bar">
        <Toggle label="Axis" options={AXES} value={axis} onChange={(against) => setParams({ against })} />
        <Starts start={scenario.start} />
      </div>
      <div
        className="tiles"
        data-parameters={`${conditions(wanted[0], axis)} ${formatPercent(scenario.start.share)} ${scenario.start.kind}.`}
      >
        {FIGURES.map(({ number, metric, title }) => (
          <Chart
            key={metric}
            title={`Fig. ${number + Number(axis === 'nodes')}: ${title}`}
            description={diffusionMetrics[metric].meaning}
            x={{ min: 0, max: values.at(-1), label: axis }}
            y={{ min: 0 }}
            height={10}
            margins={{ left: 42, right: 62 }}
            lines={SWEEP_METHODS.map(({ name }, method) => ({
              ...seriesStyle(method),
              label: name,
              x: values,
              y: values.map((_, point) => meanAt(metric, method, point)),
            }))}
          />
        ))}
      </div>
      <div className="diffusion-bar">
        <p className="note">{conditions(wanted[0], axis)}</p>
        <SweepStatus sweep={sweep} />
      </div>
    </>
  );
}
