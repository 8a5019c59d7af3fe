import { useEffect } from 'react';
import { seriesColor } from '../../../ui/chart/palette.ts';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { Scroll } from '../../../ui/controls/groups.tsx';
import { Pager, usePage } from '../../../ui/controls/Pager.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { Headings } from '../../../ui/Headings.tsx';
import type { Beliefs, Part } from '../plans.ts';
import { ClassMenu } from './ClassMenu.tsx';
import { Ladder } from './Ladder.tsx';
import { type FederationRun, timeAxis, useChosenClass, useFrame } from './moment.ts';
import { explainPlan } from './words.ts';

const PLANS_A_PAGE = 24;

function PartCell({ name, part: { server, estimate }, beliefs }: { name: string; part: Part; beliefs: Beliefs }) {
  const reliability = formatNumber(beliefs.reliability[server]);
  return (
    <td className="text">
      <b style={{ color: seriesColor(server) }}>{name}</b> {formatNumber(estimate)} ×{' '}
      {formatNumber(beliefs.factor[server])}
      {reliability !== '1' && ` × ${reliability}`}
    </td>
  );
}

function PlanTable({ scenario, result }: FederationRun) {
  const { frame } = useFrame({ scenario, result });
  const { beliefs } = frame;
  const chosen = useChosenClass(scenario);
  const routed = frame.classes[chosen];
  const { kept, dropped } = frame.queries[routed.query].ranking;
  const tables = scenario.queries[routed.query].fragments.map(({ table }) => table);
  const page = usePage(kept.length + dropped.length, PLANS_A_PAGE);
  const taken = Math.max(
    0,
    kept.findIndex(({ plan }) => plan === routed.choice.group[0].plan),
  );
  // Turns to the plan that the class takes, whenever that changes.
  useEffect(() => page.show(taken), [page.show, taken]);
  const integrator = formatNumber(beliefs.integratorFactor);
  return (
    <>
      <div className="federation-heading">
        <h3>Plans for {scenario.classes[chosen].name}</h3>
        <span className="note">Cost = slowest (estimate × factor × reliability) + merge</span>
        <ClassMenu scenario={scenario} />
      </div>
      <Scroll label="Plan table">
        <table className="federation-plans">
          <Headings columns={['Plan', 'Cost (s)', 'Why', ...tables, 'Merge']} text={['Why', ...tables]} />
          <tbody>
            {[...kept, ...dropped].slice(page.first, page.end).map((costed) => {
              const { plan, cost } = costed;
              const { fate, why } = explainPlan(scenario, routed, costed);
              return (
                <tr key={plan.name} className="federation-row" data-fate={fate}>
                  <th scope="row">{plan.name}</th>
                  <td>{formatNumber(cost)}</td>
                  <td className="text">{why}</td>
                  {plan.parts.map((part, index) => (
                    // biome-ignore lint/suspicious/noArrayIndexKey: two fragments may read one table
                    <PartCell key={index} name={scenario.servers[part.server].name} part={part} beliefs={beliefs} />
                  ))}
                  <td>
                    {formatNumber(plan.merge)}
                    {integrator !== '1' && ` × ${integrator}`}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroll>
      <Pager what="plans" page={page} />
    </>
  );
}

export default function Plans({ scenario, result }: FederationRun) {
  return (
    <>
      <Ladder scenario={scenario} result={result} />
      <PlanTable scenario={scenario} result={result} />
      <Transport time={timeAxis(scenario)} zoomable={false} />
    </>
  );
}
