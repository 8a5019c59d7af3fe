import { Scroll } from '../../../ui/controls/groups.tsx';
import { formatNumber, plural } from '../../../ui/format.ts';
import { Headings } from '../../../ui/Headings.tsx';
import { useJob } from '../../../workbench/jobs.ts';
import type { LogPage } from '../log.ts';
import type { FederationScenario } from '../scenario.ts';
import { useNow } from './moment.ts';
import { formatTime } from './words.ts';

const OUTCOMES = { ok: 'answered', error: 'error', unreachable: 'no reply' };
const COLUMNS = ['Back at (s)', 'Class', 'Plan', 'Table', 'Server', 'Estimate', 'Response', 'Outcome'];

export function Log({ scenario }: { scenario: FederationScenario }) {
  const wanted = { scenario, cycle: Math.round(useNow(scenario) / scenario.controller.cycle) };
  const { input, value: page } = useJob<LogPage, typeof wanted>('log', wanted);
  if (!input || !page) return <p className="note">Replaying the run…</p>;
  const { classes, tables, servers } = input.scenario;
  return (
    <>
      <p className="note">
        {plural(page.total, 'call')} came back
        {page.total > page.lines.length && `; these are the first ${page.lines.length}`}. At the cycle’s end, each
        server’s factor moves toward its total response over its total estimate.
      </p>
      <Scroll label="Log">
        <table className="federation-log">
          <Headings columns={COLUMNS} />
          <tbody>
            {page.lines.map(({ at, serviceClass, plan, table, server, estimate, response, outcome }, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: lines may share a time, and hold no state
              <tr key={index}>
                <td>{formatNumber(at, 6)}</td>
                <td>{serviceClass === null ? 'probe' : classes[serviceClass].name}</td>
                <td>{plan}</td>
                <td>{table !== null && tables[table].name}</td>
                <td>{servers[server].name}</td>
                <td>{formatTime(estimate)}</td>
                <td>{formatTime(response)}</td>
                <td>{OUTCOMES[outcome]}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </>
  );
}
