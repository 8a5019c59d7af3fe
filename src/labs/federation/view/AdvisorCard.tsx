import { goTo, JumpButton } from '../../../ui/chart/jump.tsx';
import { Section } from '../../../ui/controls/groups.tsx';
import { plural } from '../../../ui/format.ts';
import { Headings } from '../../../ui/Headings.tsx';
import { EditButton, FaultAt } from '../../../workbench/fields.tsx';
import { update } from '../../../workbench/store.ts';
import type { Advice } from '../advisor.ts';
import { withEvent } from '../edit.ts';
import { LIMITS } from '../limits.ts';
import { type FederationScenario, knowsGoals } from '../scenario.ts';
import { type FederationRun, useFrame, useNow } from './moment.ts';
import { describeCopies, formatTime } from './words.ts';

const PATH = 'events.execute';

function WhatIfTable({ scenario, advice }: { scenario: FederationScenario; advice: Advice }) {
  const rows = advice.considered.toSorted((a, b) => a.table - b.table || a.cost - b.cost);
  return (
    <table>
      <Headings columns={['What if we copy', 'Cost', `Within ${formatTime(advice.budget)}`]} />
      <tbody>
        {rows.map((row, index) => {
          const advised = advice.copies.some(({ table, server }) => table === row.table && server === row.server);
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: two fragments may read one table, and rows hold no state
            <tr key={index} data-fate={advised ? 'chosen' : undefined} className="federation-row">
              <th scope="row">{describeCopies(scenario, [row])}</th>
              <td>{formatTime(row.cost)}</td>
              <td>{advised ? 'best match' : row.cost <= advice.budget ? 'yes' : 'no'}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function StandingAdvice({ scenario, advice, now }: { scenario: FederationScenario; advice: Advice; now: number }) {
  const { copies, considered, executedAt, atPlanLimit } = advice;
  const { copyTime } = scenario.advisor;
  const copying = executedAt !== null && executedAt <= now;
  const execute = () =>
    update<FederationScenario>(PATH, (current) => withEvent(current, { kind: 'execute-advice', at: now })) &&
    goTo(now + copyTime + scenario.controller.cycle);
  const noHelp = atPlanLimit
    ? `Another replica would pass the limit of ${LIMITS.plans} plans.`
    : 'No new replica would help.';
  return (
    <>
      <p>
        At {formatTime(advice.at)} no plan met the goal of {scenario.classes[advice.serviceClass].name}.{' '}
        <strong>
          {copies.length === 0 ? noHelp : `${copying ? 'Copying' : 'Copy'} ${describeCopies(scenario, copies)}.`}
        </strong>
        {copying && ` It is ready at ${formatTime(executedAt + copyTime)}.`}
      </p>
      {considered.length > 0 && <WhatIfTable scenario={scenario} advice={advice} />}
      {copies.length > 0 && !copying && (
        <EditButton path={PATH} className="primary" onClick={execute}>
          Execute advice
        </EditButton>
      )}
    </>
  );
}

function Watching({ scenario, result }: FederationRun) {
  const now = useNow(scenario);
  const { cycle } = useFrame({ scenario, result });
  const misses = result.series.misses.map((row) => row[cycle]);
  const most = Math.max(...misses);
  const { patience } = scenario.advisor;
  const given = result.advice.filter(({ copies }) => copies.length > 0);
  const next = given.find(({ at }) => at > now) ?? given[0];
  return (
    <>
      {most === 0 ? (
        <p className="note">
          Nothing to advise. It speaks up after {plural(patience, 'cycle')} in a row in which a goal is out of reach.
        </p>
      ) : (
        <p>
          The goal of {scenario.classes[misses.indexOf(most)].name} is out of reach. It may be jitter:{' '}
          <strong>
            bad cycle {most} of {patience}.
          </strong>
        </p>
      )}
      {next && (
        <div className="row">
          <JumpButton to={next.at}>Go to the advice at {formatTime(next.at)}</JumpButton>
        </div>
      )}
    </>
  );
}

export function AdvisorCard({ scenario, result }: FederationRun) {
  const now = useNow(scenario);
  // The margin covers rounding between the cursor's grid and the cycles' ends.
  const moment = now + 1e-9 * scenario.controller.cycle;
  const standing = result.advice.filter(({ at, until }) => at <= moment && (until === null || moment < until));
  const advice = standing.find(({ copies }) => copies.length > 0) ?? standing[0];
  return (
    <Section title="Advisor" action={<span className="note">at {formatTime(now)}</span>}>
      {!knowsGoals(scenario.controller) ? (
        <p className="note">This method ignores the goals, so it never asks for advice.</p>
      ) : advice ? (
        <StandingAdvice scenario={scenario} advice={advice} now={Math.max(now, advice.at)} />
      ) : (
        <Watching scenario={scenario} result={result} />
      )}
      <FaultAt path={PATH} />
    </Section>
  );
}
