import { useState } from 'react';
import { Menu } from '../../../ui/controls/Menu.tsx';
import { RemoveButton } from '../../../workbench/cells.tsx';
import { EditButton, FaultAt, NumberCell } from '../../../workbench/fields.tsx';
import { edit, update } from '../../../workbench/store.ts';
import { withEvent } from '../edit.ts';
import type { FederationEvent, FederationScenario } from '../scenario.ts';
import { useNow } from './moment.ts';
import { describeEvent, formatTime } from './words.ts';

/** One of everything that can happen, at the scenario's starting values or a telling change from them. */
function possibleEvents({ servers, classes, rate }: FederationScenario, at: number): FederationEvent[] {
  return [
    ...servers.flatMap(({ name: server, network }): FederationEvent[] => [
      { kind: 'load', at, server, value: 4 },
      { kind: 'failures', at, server, value: 0.2 },
      { kind: 'network', at, server, value: network },
      { kind: 'disable', at, server },
      { kind: 'enable', at, server },
    ]),
    ...classes.map(({ name, goal }): FederationEvent => ({ kind: 'goal', at, class: name, value: goal })),
    { kind: 'rate', at, value: rate },
    { kind: 'integrator-load', at, value: 4 },
    { kind: 'execute-advice', at },
  ];
}

function AddEvent({ scenario }: { scenario: FederationScenario }) {
  const now = useNow(scenario);
  const options = possibleEvents(scenario, now);
  const [wanted, setWanted] = useState('');
  const names = options.map(describeEvent);
  const chosen = Math.max(0, names.indexOf(wanted));
  return (
    <div className="row">
      <Menu label="Event to add" names={names} value={chosen} onChange={(index) => setWanted(names[index])} />
      <EditButton
        path="events"
        onClick={() => update<FederationScenario>('events', (current) => withEvent(current, options[chosen]))}
      >
        Add at {formatTime(now)}
      </EditButton>
    </div>
  );
}

export default function Events({ scenario }: { scenario: FederationScenario }) {
  const { events } = scenario;
  return (
    <>
      {events.map((event, index) => {
        const words = describeEvent(event);
        const path = `events.${index}`;
        return (
          <div key={path} className="federation-event">
            <span>{words}</span>
            <RemoveButton
              path="events"
              what={`event ${index + 1}, ${words}`}
              onClick={() => edit('events', events.toSpliced(index, 1))}
            />
            <span className="row note">
              at <NumberCell path={`${path}.at`} label={`Time of event ${index + 1}, ${words}`} /> s
              {'value' in event && (
                <>
                  , to <NumberCell path={`${path}.value`} label={`Value of event ${index + 1}, ${words}`} />
                </>
              )}
            </span>
            <FaultAt path={path} beneath />
          </div>
        );
      })}
      <AddEvent scenario={scenario} />
      <FaultAt path="events" />
    </>
  );
}
