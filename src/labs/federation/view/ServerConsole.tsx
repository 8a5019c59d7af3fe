import type { ReactNode } from 'react';
import { Swatch } from '../../../ui/chart/Legend.tsx';
import { seriesStyle } from '../../../ui/chart/palette.ts';
import { Section } from '../../../ui/controls/groups.tsx';
import { Headings } from '../../../ui/Headings.tsx';
import { FaultAt, NumberCell, useField } from '../../../workbench/fields.tsx';
import { update } from '../../../workbench/store.ts';
import { type ServerState, serverStateAt, withServerState } from '../edit.ts';
import type { FederationScenario } from '../scenario.ts';
import { useNow } from './moment.ts';
import { formatTime } from './words.ts';

/** No field lies here: each edit becomes an event, and the path gives it their locks and a place for faults. */
const PATH = 'events.console';

function ServerRow({ scenario, server, now }: { scenario: FederationScenario; server: number; now: number }) {
  const { name } = scenario.servers[server];
  const state = serverStateAt(scenario, server, now);
  const { locked } = useField(PATH);
  function bind<Setting extends keyof ServerState>(setting: Setting) {
    const path = `${PATH}.${server}.${setting}`;
    const onChange = (value: ServerState[Setting]) =>
      update<FederationScenario>(path, (current) => withServerState(current, server, now, setting, value));
    return { path, value: state[setting], onChange };
  }
  return (
    <tr>
      <th scope="row" title={name}>
        <Swatch {...seriesStyle(server)} /> {name}
      </th>
      <td>
        <NumberCell label={`Load of ${name}`} {...bind('load')} />
      </td>
      <td>
        <NumberCell label={`Error rate of ${name}`} {...bind('failures')} />
      </td>
      <td>
        <input
          type="checkbox"
          aria-label={`${name} is up`}
          disabled={locked}
          checked={state.enabled}
          onChange={({ target }) => bind('enabled').onChange(target.checked)}
        />
      </td>
    </tr>
  );
}

/** Loads, breaks or disables a server from the chosen moment on. */
export function ServerConsole({ scenario, children }: { scenario: FederationScenario; children: ReactNode }) {
  const now = useNow(scenario);
  return (
    <Section title="Servers" action={<span className="note">from {formatTime(now)} on</span>}>
      <table className="cells federation-console">
        <Headings columns={['', 'Load', 'Errors, 0–1', 'Up']} />
        <tbody>
          {scenario.servers.map(({ name }, server) => (
            <ServerRow key={name} scenario={scenario} server={server} now={now} />
          ))}
        </tbody>
      </table>
      <FaultAt path={PATH} beneath />
      {children}
    </Section>
  );
}
