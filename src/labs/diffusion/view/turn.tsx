import { sum } from 'd3-array';
import { shorten } from '../../../ui/chart/annotations.tsx';
import { Chart } from '../../../ui/chart/Chart.tsx';
import type { Box } from '../../../ui/chart/marks.ts';
import { INK, seriesColor } from '../../../ui/chart/palette.ts';
import { Scroll } from '../../../ui/controls/groups.tsx';
import { formatNumber, plural } from '../../../ui/format.ts';
import { Headings } from '../../../ui/Headings.tsx';
import type { NodeView, Reason } from '../inspect.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { MOVE_COLOR } from './network-shapes.ts';
import { functionName, NAME_WIDTH, nodeName } from './words.ts';

const MAX_BARS = 16;
const MAX_ROWS = 100;
const HEARD_COLOR = 'var(--heat-mid)';
const ROOM_COLOR = seriesColor(2);

type ViewProps = { scenario: DiffusionScenario; view: NodeView };

/** So that a room of 0.9996 is not shown as enough for a task of 1. */
const roundDown = (room: number): number => Math.max(0, Math.floor(100 * room + 1e-7) / 100);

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
      return `The next task weighs ${reason.weight}, and the room left is ${formatNumber(roundDown(reason.left))}.`;
  }
}

export function headline({ scenario, view: { node, before, after, average, neighbours } }: ViewProps): string {
  const name = nodeName(scenario, node);
  if (neighbours.length === 0) return `${name} is an island: it has no neighbour to share work with.`;
  const sent = sum(neighbours, ({ sent }) => sent.length);
  const against = average === null ? '' : `, against an average of ${formatNumber(average)}`;
  const outcome = sent > 0 ? `sends ${plural(sent, 'task')} and ends at ${formatNumber(after)}` : 'sends nothing';
  return `${name} has an effective load of ${formatNumber(before)}${against}. It ${outcome}.`;
}

export function NeighbourBars({ scenario, view, capacity }: ViewProps & { capacity: Int32Array }) {
  // Too many to draw: those that were sent work, and an even sample of the others.
  const stride = Math.ceil(view.neighbours.length / MAX_BARS);
  const shown = view.neighbours
    .filter(({ sent }, index) => sent.length > 0 || index % stride === 0)
    .slice(0, 1.25 * MAX_BARS);
  const some = shown.length < view.neighbours.length ? `: ${shown.length} of ${view.neighbours.length}` : '';
  const bar = (row: number, x0: number, x1: number, color: string, opacity = 1): Box => ({
    ...{ x0, x1, color, opacity },
    y0: row - 0.26,
    y1: row + 0.26,
  });
  const bars = shown.flatMap(({ node, heard, room, sent }, index) => [
    bar(index + 1, 0, heard, HEARD_COLOR),
    bar(index + 1, heard, heard + (room ?? 0) / capacity[node], ROOM_COLOR, 0.2),
    bar(index + 1, heard, heard + sum(sent) / capacity[node], MOVE_COLOR),
  ]);
  return (
    <Chart
      title={`${shorten(nodeName(scenario, view.node), NAME_WIDTH)}’s view${some}`}
      description="Its own effective load, and each neighbour’s as last heard. The table gives the same figures."
      height={12}
      legend={[
        { label: 'heard', color: HEARD_COLOR },
        { label: 'room', color: ROOM_COLOR, opacity: 0.3 },
        { label: 'sent', color: MOVE_COLOR },
        { label: 'true', color: INK, marker: 3 },
        ...(view.average === null ? [] : [{ label: 'average', color: INK, dash: [4, 3] }]),
      ]}
      x={{ min: 0, label: 'effective load' }}
      y={{ names: ['itself', ...shown.map(({ node }) => shorten(nodeName(scenario, node), NAME_WIDTH))] }}
      boxes={[bar(0, 0, view.after, INK, 0.75), bar(0, view.after, view.before, MOVE_COLOR), ...bars]}
      dots={shown.map(({ actual }, index) => ({
        x: actual,
        y: index + 1,
        color: INK,
        marker: 3,
        hollow: true,
        area: 24,
      }))}
      rules={view.average === null ? [] : [{ x: view.average, color: INK }]}
    />
  );
}

export function Reasons({ scenario, view }: ViewProps) {
  const unlisted = view.neighbours.length - MAX_ROWS;
  return (
    <Scroll label="Neighbours, in the order asked">
      <table>
        <Headings columns={['Neighbour', 'Heard', 'Room', 'Weights sent', 'Why no more']} text={['Why no more']} />
        <tbody>
          {view.neighbours.slice(0, MAX_ROWS).map(({ node, heard, room, sent, reason, parts }) => (
            <tr key={node}>
              <th scope="row">{nodeName(scenario, node)}</th>
              <td>{formatNumber(heard)}</td>
              <td>{room === null ? '–' : formatNumber(roundDown(room), 4)}</td>
              <td>{sent.length > 6 ? `${sum(sent)} in ${sent.length} tasks` : sent.join(' + ') || '–'}</td>
              <td className="text">
                {explain(reason, { scenario, view })}
                {parts > 1 && room !== null && ` A master, it offers 1/${parts} of itself.`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {unlisted > 0 && <p className="note">And {plural(unlisted, 'more neighbour')}.</p>}
    </Scroll>
  );
}
