import { Scroll } from '../../../ui/controls/groups.tsx';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { useSweep } from '../../../workbench/jobs.ts';
import { formatMetric } from '../../../workbench/metrics.ts';
import { setParams, useParam } from '../../../workbench/store.ts';
import { METHODS } from '../methods.ts';
import { diffusionMetrics } from '../metrics-info.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { useLayout } from './scene.ts';
import { Linking, Sorting, STAGES, Waiting } from './stages.tsx';
import type { DiffusionProps } from './words.ts';

const OPTIONS = STAGES.map((stage, index) => ({ value: index, label: `${index + 1} ${stage}` }));
const SHAPE = ['meanDegree', 'clustering', 'diameter', 'components', 'largestComponent'] as const;
const GRAPHS = [
  { name: 'Overlay', method: METHODS.source },
  { name: 'With outside links', method: METHODS.ours },
  { name: 'Random graph', method: METHODS.original },
];

function Shapes({ scenario }: { scenario: DiffusionScenario }) {
  // A graph's shape does not depend on the work, so one task is enough.
  const { values } = useSweep(GRAPHS.map(({ method }) => method.apply({ ...scenario, tasks: 1 })));
  return (
    <Scroll label="The shape of each graph">
      <table>
        <thead>
          <tr>
            <td />
            {SHAPE.map((name) => (
              <th key={name} scope="col" title={diffusionMetrics[name].meaning}>
                {diffusionMetrics[name].label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GRAPHS.map(({ name }, index) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {SHAPE.map((metric) => (
                <td key={metric}>{formatMetric(values[index]?.[metric], diffusionMetrics[metric])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

export default function OverlayTab({ scenario }: DiffusionProps) {
  const layout = useLayout(scenario);
  const stage = STAGES[Number(useParam('stage')) - 1] ?? STAGES[0];
  const index = STAGES.indexOf(stage);
  const Drawing = index < STAGES.indexOf('Masters') ? Sorting : Linking;
  return (
    <>
      <Toggle label="Stage" options={OPTIONS} value={index} onChange={(to) => setParams({ stage: String(to + 1) })} />
      {layout ? <Drawing {...{ scenario, layout, stage }} /> : <Waiting stage={stage} />}
      <Shapes scenario={scenario} />
    </>
  );
}
