import { useAppearance } from '../../../ui/appearance.ts';
import { heatScale } from '../../../ui/chart/heat.ts';
import { Legend } from '../../../ui/chart/Legend.tsx';
import { INK } from '../../../ui/chart/palette.ts';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { useMoment } from '../../../ui/chart/timeline.ts';
import { formatNumber, plural, sentence } from '../../../ui/format.ts';
import { SelectField } from '../../../workbench/fields.tsx';
import { useJob } from '../../../workbench/jobs.ts';
import { setParams } from '../../../workbench/store.ts';
import { ALGORITHM_NAMES, GRAPH_NAMES, rivalOf } from '../methods.ts';
import { movesIn, placeOf } from '../replay.ts';
import type { DiffusionResult } from '../run.ts';
import { type DiffusionScenario, nodeCount } from '../scenario.ts';
import { ProgressChart, SortedLoads } from './load-charts.tsx';
import { NetworkPicture } from './NetworkPicture.tsx';
import { LINK_COLORS, MOVE_COLOR } from './network-shapes.ts';
import { heaviestLoad, playSpeed, roundAxis, type Scene, useLayout, useLinks, useScene } from './scene.ts';
import { type DiffusionProps, describe, graphName, methodName } from './words.ts';

const CHART_HEIGHT = 7;

function summary(result: DiffusionResult, round: number): string {
  if (!result.complete) return `Simulated as far as round ${result.rounds}.`;
  const { responseTime, messages } = result.metrics;
  const [first, end] = movesIn(result, round);
  const response = responseTime === null ? '' : `Response ${formatNumber(responseTime)} · `;
  return `${response}${formatNumber(messages)} messages a node · ${plural(end - first, 'move')} now`;
}

interface SideProps {
  scenario: DiffusionScenario;
  scene?: Scene;
  round: number;
  heaviest: number;
  /** Said in place of the summary. */
  fault?: string;
  onPick?(node: number): void;
}

function Side({ fault, ...props }: SideProps) {
  const { scenario, scene, round } = props;
  const order = scene?.result.receipts.at(-1);
  const current = scene?.layout.x.length === nodeCount(scenario);
  const reading = current ? summary(scene.result, round) : 'Drawing…';
  return (
    <div className="diffusion-side" data-stale={!current} data-parameters={describe(scenario)}>
      <NetworkPicture
        {...props}
        title={methodName(scenario)}
        description={`On the ${graphName(scenario)}, round ${round}. ${reading}`}
        aside={scenario.graph === 'overlay' ? 'overlay' : 'random graph'}
        height={16}
        marked={scene && order && placeOf(scene.result, order.task, round)}
      />
      <p className={fault ? 'fault' : 'note'}>{fault ? sentence(fault) : reading}</p>
    </div>
  );
}

function Key({ scenario, heaviest }: { scenario: DiffusionScenario; heaviest: number }) {
  const ramp = [0, 0.25, 0.5, 0.75, 1].map(heatScale(useAppearance()));
  const items = [
    { label: `Effective load, 0 to ${formatNumber(heaviest, 2)}`, ramp },
    { label: 'Task on the move', color: MOVE_COLOR },
    { label: 'Master', color: INK, marker: 0 },
    { label: 'Long link', color: LINK_COLORS.long, dash: [] },
    ...(scenario.overlay.outsideLinks > 0 ? [{ label: 'Outside link', color: LINK_COLORS.outside, dash: [] }] : []),
    ...(scenario.campus?.orders.length ? [{ label: 'Your order', color: MOVE_COLOR, marker: 0 }] : []),
  ];
  return (
    <p className="note diffusion-key">
      <Legend items={items} />
      <span>Area is capacity.</span>
    </p>
  );
}

/** This run and its rival, on the same nodes in the same places. */
export function Flow({ scenario, result, pins }: DiffusionProps) {
  const rivalScenario = rivalOf(scenario);
  const rival = useJob<DiffusionResult>('run', rivalScenario);
  const layout = useLayout(scenario);
  const scene = useScene(layout, useLinks(scenario), result);
  const rivalScene = useScene(layout, useLinks(rivalScenario), rival.value);
  const rivalResult = rival.value?.nodes.capacity.length === nodeCount(scenario) ? rival.value : undefined;
  const time = roundAxis(result, rivalResult);
  const round = useMoment(time);
  const heaviest = heaviestLoad(result);
  const runs = { result, rival: rivalResult, pins, height: CHART_HEIGHT };
  return (
    <>
      <Transport time={time} speed={playSpeed(result, time, round)} />
      <div className="tiles diffusion-networks">
        <Side
          {...{ scenario, scene, round, heaviest }}
          onPick={(node) => setParams({ tab: 'node', node: String(node + 1) })}
        />
        <Side
          {...{ round, heaviest }}
          scenario={rivalScenario}
          scene={rival.fault ? undefined : rivalScene}
          fault={rival.fault && `${rival.fault.path} ${rival.fault.reason}`}
        />
      </div>
      <Key scenario={scenario} heaviest={heaviest} />
      <div className="diffusion-bar">
        <span className="note">Click a node in the first picture to see what it sees.</span>
        <div className="row diffusion-rival">
          <SelectField path="rival.kind" label="Rival" options={ALGORITHM_NAMES} />
          <SelectField path="rival.graph" label="on" options={GRAPH_NAMES} />
        </div>
      </div>
      <div className="tiles">
        <SortedLoads {...runs} round={round} heaviest={heaviest} />
        <ProgressChart {...runs} />
      </div>
    </>
  );
}
