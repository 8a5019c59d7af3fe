import { sum } from 'd3-array';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Box } from '../../../ui/chart/marks.ts';
import { INK, seriesColor } from '../../../ui/chart/palette.ts';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { useMoment } from '../../../ui/chart/timeline.ts';
import { Scroll } from '../../../ui/controls/groups.tsx';
import { TypedInput } from '../../../ui/controls/TypedInput.tsx';
import { formatNumber, plural } from '../../../ui/format.ts';
import { useJob } from '../../../workbench/jobs.ts';
import { setParams, useParam } from '../../../workbench/store.ts';
import type { Inspection, NodeView, Reason } from '../inspect.ts';
import { type DiffusionScenario, nodeCount } from '../scenario.ts';
import { NetworkPicture } from './NetworkPicture.tsx';
import { MOVE_COLOR } from './network-shapes.ts';
import { heaviestLoad, playSpeed, roundAxis, useLayout, useLinks, useScene } from './scene.ts';
import { type DiffusionProps, functionName, nodeName } from './words.ts';

const MAX_BARS = 16;
const MAX_ROWS = 100;
const HEARD_COLOR = 'var(--heat-mid)';
const ROOM_COLOR = seriesColor(2);

type ViewProps = { scenario: DiffusionScenario; view: NodeView };

function explain(reason: Reason, { scenario, view }: ViewProps): string {
  switch (reason.kind) {
    case 'loaded':
      return view.average === null ? 'It is no lighter than the sender.' : 'It is not below the average.';
    case 'level':
      return 'The sender is not above the average now.';
    case 'empty':
      return 'The sender has no task waiting.';
    case 'passed':
      return scenario.controller.kind === 'nearest' ? 'Another neighbour is lighter.' : 'It was not asked.';
    case 'function':
      return `It can run no waiting task; the lightest needs ${functionName(scenario, reason.needs)}.`;
    case 'room':
      return `The next task weighs ${reason.weight}, and the room left is ${formatNumber(Math.max(0, reason.left))}.`;
  }
}

function headline({ scenario, view: { node, before, after, average, neighbours } }: ViewProps): string {
  const name = nodeName(scenario, node);
  if (neighbours.length === 0) return `${name} is an island: it has no neighbour to share work with.`;
  const sent = sum(neighbours, ({ sent }) => sent.length);
  const against = average === null ? '' : `, against an average of ${formatNumber(average)}`;
  const outcome = sent > 0 ? `sends ${plural(sent, 'task')} and ends at ${formatNumber(after)}` : 'sends nothing';
  return `${name} has an effective load of ${formatNumber(before)}${against}. It ${outcome}.`;
}

function NeighbourBars({ scenario, view, capacity }: ViewProps & { capacity: Int32Array }) {
  const shown = view.neighbours.slice(0, MAX_BARS);
  const bar = (row: number, x0: number, x1: number, color: string, opacity = 1): Box => ({
    ...{ x0, x1, color, opacity },
    y0: row - 0.32,
    y1: row + 0.32,
  });
  const bars = shown.flatMap(({ node, heard, room, sent }, index) => [
    bar(index + 1, 0, heard, HEARD_COLOR),
    bar(index + 1, heard, heard + (room ?? 0) / capacity[node], ROOM_COLOR, 0.2),
    bar(index + 1, heard, heard + sum(sent) / capacity[node], MOVE_COLOR),
  ]);
  return (
    <Chart
      title="What it sees"
      description="Its own effective load, and each neighbour’s as last heard. The table gives the same figures."
      height={14}
      legend={[
        { label: 'Heard', color: HEARD_COLOR },
        { label: 'Room', color: ROOM_COLOR, opacity: 0.3 },
        { label: 'Sent', color: MOVE_COLOR },
        { label: 'True load', color: INK, marker: 3 },
      ]}
      x={{ min: 0, label: 'Effective load' }}
      y={{ names: ['Itself', ...shown.map(({ node }) => nodeName(scenario, node).slice(0, 14))] }}
      boxes={[bar(0, 0, view.after, INK, 0.75), bar(0, view.after, view.before, MOVE_COLOR), ...bars]}
      dots={shown.map(({ actual }, index) => ({
        x: actual,
        y: index + 1,
        color: INK,
        marker: 3,
        hollow: true,
        area: 24,
      }))}
      rules={view.average === null ? [] : [{ x: view.average, label: 'average', color: INK }]}
    />
  );
}

function Reasons({ scenario, view }: ViewProps) {
  const unlisted = view.neighbours.length - MAX_ROWS;
  return (
    <Scroll label="Neighbours, in the order asked">
      <table>
        <thead>
          <tr>
            <th scope="col">Neighbour</th>
            <th scope="col">Heard</th>
            <th scope="col">Room</th>
            <th scope="col">Weights sent</th>
            <th scope="col" className="text">
              Why no more
            </th>
          </tr>
        </thead>
        <tbody>
          {view.neighbours.slice(0, MAX_ROWS).map(({ node, heard, room, sent, reason }) => (
            <tr key={node}>
              <th scope="row">{nodeName(scenario, node)}</th>
              <td>{formatNumber(heard)}</td>
              <td>{room === null ? '–' : formatNumber(room)}</td>
              <td>{sent.length > 6 ? `${sum(sent)} in ${sent.length} tasks` : sent.join(' + ') || '–'}</td>
              <td className="text">{explain(reason, { scenario, view })}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {unlisted > 0 && <p className="note">And {plural(unlisted, 'more neighbour')}.</p>}
    </Scroll>
  );
}

/** Links and people count nodes from 1. */
function readNode(text: string | undefined, scenario: DiffusionScenario): number | undefined {
  const number = Number(text);
  return Number.isInteger(number) && number >= 1 && number <= nodeCount(scenario) ? number - 1 : undefined;
}

const choose = (node: number): void => setParams({ node: String(node + 1) });

function Chooser({ scenario, node }: { scenario: DiffusionScenario; node: number }) {
  if (scenario.campus) {
    return (
      <select aria-label="Cafeteria shown" value={node} onChange={({ target }) => choose(Number(target.value))}>
        {scenario.campus.cafeterias.map(({ name }, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat, and a cafeteria is known by its place
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    );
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
  const node = readNode(useParam('node'), scenario) ?? result.moves.from[0] ?? 0;
  const scene = useScene(useLayout(scenario), useLinks(scenario), result);
  const { value: view, input } = useJob<NodeView, Inspection>('inspect', { scenario, node, round });
  const seen = view && input && nodeCount(input.scenario) === nodeCount(scenario) && { view, scenario: input.scenario };
  return (
    <>
      <div className="tiles">
        <NetworkPicture
          {...{ scenario, scene, round }}
          title="Choose a node"
          description={`${nodeName(scenario, node)} and its links.`}
          aside={<Chooser scenario={scenario} node={node} />}
          height={16}
          heaviest={heaviestLoad(result)}
          focus={{ node, neighbours: view?.node === node ? view.neighbours.map((other) => other.node) : [] }}
          onPick={choose}
        />
        {seen ? <NeighbourBars {...seen} capacity={result.nodes.capacity} /> : <div />}
      </div>
      <Transport time={time} speed={playSpeed(result, time, round)} zoomable={false} />
      <div className="stack diffusion-reasons">
        {seen && <h3>{headline(seen)}</h3>}
        {seen && seen.view.neighbours.length > 0 && <Reasons {...seen} />}
      </div>
    </>
  );
}
