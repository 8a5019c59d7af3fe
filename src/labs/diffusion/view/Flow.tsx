import { memo, useDeferredValue, useMemo } from 'react';
import { Legend, type LegendItem } from '../../../ui/chart/Legend.tsx';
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
import { useNetworkKey } from './network-key.ts';
import { heaviestLoad, playSpeed, roundAxis, type Scene, useLayout, useLinks, useScene } from './scene.ts';
import { type DiffusionProps, describe, graphName, methodName } from './words.ts';

const CHART_HEIGHT = 6;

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
  legend: LegendItem[];
  /** Said in place of the summary. */
  fault?: string;
  onPick?(node: number): void;
}

const Side = memo(function Side({ fault, ...props }: SideProps) {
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
        height={13}
        bare
        marked={scene && order && placeOf(scene.result, order.task, round)}
      />
      <p className={fault ? 'fault' : 'note'}>{fault ? sentence(fault) : reading}</p>
    </div>
  );
});

const showNode = (node: number) => setParams({ tab: 'node', node: String(node + 1) });

function describePair(scenario: DiffusionScenario, pins: DiffusionProps['pins']): string {
  const rival = rivalOf(scenario);
  const pinned = pins.map(({ name }) => `; dashed: ${name}`).join('');
  return `${describe(scenario)}; rival: ${methodName(rival)}, ${graphName(rival)}${pinned}`;
}

/** This run and its rival, on the same nodes in the same places. */
export function Flow({ scenario, result, pins }: DiffusionProps) {
  const rivalScenario = useMemo(() => rivalOf(scenario), [scenario]);
  const rival = useJob<DiffusionResult>('run', rivalScenario);
  const layout = useLayout(scenario);
  const scene = useScene(layout, useLinks(scenario), result);
  const rivalScene = useScene(layout, useLinks(rivalScenario), rival.value);
  const rivalResult = rival.value?.nodes.capacity.length === nodeCount(scenario) ? rival.value : undefined;
  const time = roundAxis(result, rivalResult);
  const round = useMoment(time);
  const heaviest = heaviestLoad(result);
  const legend = useNetworkKey(scenario, heaviest);
  // Deferred, so that two large networks are not painted in one task.
  const rivalSide = useDeferredValue(
    useMemo(
      () => ({ scenario: rivalScenario, scene: rivalScene, round, heaviest, legend }),
      [rivalScenario, rivalScene, round, heaviest, legend],
    ),
  );
  const runs = { result, rival: rivalResult, pins, height: CHART_HEIGHT };
  return (
    <>
      <div className="tiles diffusion-networks">
        <Side {...{ scenario, scene, round, heaviest, legend }} onPick={showNode} />
        <Side
          {...rivalSide}
          scene={rival.fault ? undefined : rivalSide.scene}
          fault={rival.fault && `${rival.fault.path} ${rival.fault.reason}`}
        />
      </div>
      <p className="note diffusion-key">
        <Legend items={legend} />
      </p>
      <div className="diffusion-bar">
        <span className="note">Area is capacity. Click a node to see what it sees.</span>
        <div className="row diffusion-rival">
          <SelectField path="rival.kind" label="Rival" options={ALGORITHM_NAMES} />
          <SelectField path="rival.graph" label="on" options={GRAPH_NAMES} />
        </div>
      </div>
      <div className="tiles" data-parameters={describePair(scenario, pins)}>
        <SortedLoads {...runs} round={round} heaviest={heaviest} />
        <ProgressChart {...runs} />
      </div>
      <Transport time={time} speed={playSpeed(result, time, round)} />
    </>
  );
}
