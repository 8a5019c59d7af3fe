import { max, sort } from 'd3-array';
import { useState } from 'react';
import { BarCell } from '../../../ui/BarCell.tsx';
import { useTimeline } from '../../../ui/chart/timeline.ts';
import { Section } from '../../../ui/controls/groups.tsx';
import { Menu } from '../../../ui/controls/Menu.tsx';
import { formatNumber, plural } from '../../../ui/format.ts';
import { EditButton, FaultAt } from '../../../workbench/fields.tsx';
import { edit } from '../../../workbench/store.ts';
import { journeyOf } from '../replay.ts';
import { type Campus, MAX_ORDER_ROUND, MAX_ORDERS } from '../scenario.ts';
import type { Receipt } from '../simulation.ts';
import { type DiffusionRun, nodeName } from './words.ts';

const PATH = 'campus.orders';

function story({ scenario, result }: DiffusionRun, { task, choices }: Receipt): string {
  const { finishedAt, arrivedAt, ranOn } = result.tasks;
  const stops = journeyOf(result, task).map(({ to }) => nodeName(scenario, to));
  const why =
    choices.length > 1 ? `the least loaded of the ${choices.length} that serve it` : 'the only one that serves it';
  const moved = stops.length > 0 ? ` Balancing then moves it to ${stops.join(', then ')}.` : '';
  const ready = ranOn[task] < 0 ? '' : ` Ready after ${formatNumber(finishedAt[task] - arrivedAt[task], 2)} rounds.`;
  return `, ${why}.${moved}${ready}`;
}

function Explanation({ receipt, meal, ...run }: DiffusionRun & { receipt: Receipt; meal: string }) {
  const { scenario, result } = run;
  if (receipt.choices.length === 0) return <p>No cafeteria serves {meal}. Tick it on a menu under Menus.</p>;
  const rows = sort(
    receipt.choices.map((choice) => ({ ...choice, capacity: result.nodes.capacity[choice.node] })),
    ({ load, capacity }) => load / capacity,
  );
  const heaviest = max(rows, ({ load, capacity }) => load / capacity) || 1;
  return (
    <>
      <p>
        {meal}, ordered in round {result.tasks.arrivedAt[receipt.task]}, goes to{' '}
        <strong>{nodeName(scenario, receipt.node)}</strong>
        {story(run, receipt)}
      </p>
      <table className="diffusion-choices">
        <thead>
          <tr>
            <th scope="col">Serves it</th>
            <th scope="col" colSpan={2}>
              Load / capacity
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ node, load, capacity }) => (
            <tr key={node} data-chosen={node === receipt.node}>
              <th scope="row">{nodeName(scenario, node)}</th>
              <BarCell share={load / capacity / heaviest} color="var(--heat-mid)" width="25%" />
              <td>
                {load} / {capacity} = {formatNumber(load / capacity, 2)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** Places an order in the round on view, and explains where the newest one went. */
export function Orders({ scenario, result, campus: { meals, orders } }: DiffusionRun & { campus: Campus }) {
  const [picked, setPicked] = useState(meals[0]);
  const meal = meals.includes(picked) ? picked : meals[0];
  const round = useTimeline(({ position }) => Math.min(Math.round(position ?? 0), MAX_ORDER_ROUND));
  const receipt = result.receipts[orders.length - 1];
  const clear = orders.length > 0 && (
    <EditButton path={PATH} className="small quiet" onClick={() => edit(PATH, [])}>
      Cancel {plural(orders.length, 'order')}
    </EditButton>
  );
  return (
    <Section title="Order a meal" action={clear}>
      <div className="diffusion-order">
        <Menu label="Meal" names={meals} value={meals.indexOf(meal)} onChange={(index) => setPicked(meals[index])} />
        <EditButton
          path={PATH}
          className="primary"
          disabled={orders.length >= MAX_ORDERS}
          onClick={() => edit(PATH, [...orders, { meal, round }])}
        >
          Order in round {formatNumber(round)}
        </EditButton>
      </div>
      <FaultAt path={PATH} />
      <div className="stack" aria-live="polite">
        {receipt && <Explanation {...{ scenario, result, receipt }} meal={orders[orders.length - 1].meal} />}
      </div>
    </Section>
  );
}
