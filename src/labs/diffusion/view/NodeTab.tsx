import { greatest, range, rollup } from 'd3-array';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { useMoment } from '../../../ui/chart/timeline.ts';
import { Menu } from '../../../ui/controls/Menu.tsx';
import { TypedInput } from '../../../ui/controls/TypedInput.tsx';
import { useJob } from '../../../workbench/jobs.ts';
import { setParams, useParam } from '../../../workbench/store.ts';
import type { Inspection, NodeView } from '../inspect.ts';
import { movesIn } from '../replay.ts';
import type { DiffusionResult } from '../run.ts';
import { type DiffusionScenario, nodeCount } from '../scenario.ts';
import { NetworkPicture } from './NetworkPicture.tsx';
import { useNetworkKey } from './network-key.ts';
import { heaviestLoad, playSpeed, roundAxis, useLayout, useLinks, useScene } from './scene.ts';
import { headline, NeighbourBars, Reasons } from './turn.tsx';
import { type DiffusionProps, nodeName } from './words.ts';

/** Links and people count nodes from 1. */
function readNode(text: string | undefined, scenario: DiffusionScenario): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && number >= 1 && number <= nodeCount(scenario) ? number - 1 : undefined;
}

/** The node with the most to show: it sends to the most neighbours in the first round. */
function busiestSender(result: DiffusionResult): number {
  const { from, to } = result.moves;
  const receivers = rollup(
    range(...movesIn(result, 0)),
    (moves) => new Set(moves.map((move) => to[move])).size,
    (move) => from[move],
  );
  return greatest(receivers, ([, count]) => count)?.[0] ?? 0;
}

const choose = (node: number): void => setParams({ node: String(node + 1) });

function Chooser({ scenario, node }: { scenario: DiffusionScenario; node: number }) {
  if (scenario.campus) {
    const names = scenario.campus.cafeterias.map(({ name }) => name);
    return <Menu label="Cafeteria shown" names={names} value={node} onChange={choose} />;
  }
  function commit(text: string): boolean {
    const typed = readNode(text, scenario);
    if (typed !== undefined) choose(typed);
    return typed !== undefined;
  }
  const label = `Node shown, 1 to ${scenario.nodes}`;
  return (
    <>
      <span aria-hidden="true">{label}</span>
      <TypedInput className="number" inputMode="numeric" aria-label={label} text={String(node + 1)} onCommit={commit} />
    </>
  );
}

export default function NodeTab({ scenario, result }: DiffusionProps) {
  const time = roundAxis(result);
  const round = useMoment(time);
  const node = readNode(useParam('node'), scenario) ?? busiestSender(result);
  const scene = useScene(useLayout(scenario), useLinks(scenario), result);
  const { value: view, input } = useJob<NodeView, Inspection>('inspect', { scenario, node, round });
  const heaviest = heaviestLoad(result);
  const legend = useNetworkKey(scenario, heaviest);
  const seen = view && input && nodeCount(input.scenario) === nodeCount(scenario) && { view, scenario: input.scenario };
  return (
    <>
      <div className="tiles diffusion-networks">
        <NetworkPicture
          {...{ scenario, scene, round }}
          title="Choose a node"
          description={`${nodeName(scenario, node)} and its links.`}
          aside={<Chooser scenario={scenario} node={node} />}
          height={13}
          heaviest={heaviest}
          legend={legend}
          bare
          focus={{ node, neighbours: view?.node === node ? view.neighbours.map((other) => other.node) : [] }}
          onPick={choose}
        />
        {seen ? <NeighbourBars {...seen} capacity={result.nodes.capacity} /> : <div />}
      </div>
      <div className="stack diffusion-reasons">
        {seen && <h3>{headline(seen)}</h3>}
        {seen && seen.view.neighbours.length > 0 && <Reasons {...seen} />}
      </div>
      <Transport time={time} speed={playSpeed(result, time, round)} zoomable={false} />
    </>
  );
}
