import type { ReactNode } from 'react';
import { Scroll, Section } from '../../../../ui/controls/groups.tsx';
import { Menu } from '../../../../ui/controls/Menu.tsx';
import { AddButton, ListHeadings, RemoveButton, TextCell } from '../../../../workbench/cells.tsx';
import { FaultAt, useField } from '../../../../workbench/fields.tsx';
import { edit, update } from '../../../../workbench/store.ts';
import { type ListName, withAdded, withRemoved, withRenamed } from '../../edit.ts';
import { LIMITS } from '../../limits.ts';
import type { FederationScenario } from '../../scenario.ts';

/** A menu of the names in `items`. */
export function NameMenu({ path, label, items }: { path: string; label: string; items: { name: string }[] }) {
  const { value, locked } = useField<string>(path);
  const names = items.map(({ name }) => name);
  return (
    <Menu
      label={label}
      names={names}
      disabled={locked}
      value={names.indexOf(value)}
      onChange={(index) => edit(path, names[index])}
    />
  );
}

/** A tick box for each server, bound to a list of server names. */
export function ServerTicks({ path, label, servers }: { path: string; label: string; servers: { name: string }[] }) {
  const { value: ticked, locked } = useField<string[]>(path);
  const toggle = (name: string) =>
    edit(path, ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name]);
  return (
    <div className="row federation-ticks">
      {servers.map(({ name }) => (
        <label key={name}>
          <input
            type="checkbox"
            aria-label={`${label} ${name}`}
            // One must stay.
            disabled={locked || (ticked.length === 1 && ticked[0] === name)}
            checked={ticked.includes(name)}
            onChange={() => toggle(name)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}

interface NamedListProps {
  scenario: FederationScenario;
  list: ListName;
  title: string;
  noun: string;
  /** The headings after "Name". */
  columns: string[];
  /** One cell for each column. */
  cells(path: string, name: string, index: number): ReactNode[];
  children?: ReactNode;
}

/** An editable table of servers, tables, queries or classes. */
export function NamedList({ scenario, list, title, noun, columns, cells, children }: NamedListProps) {
  const items = scenario[list];
  const change = update<FederationScenario>;
  const add = (
    <AddButton
      path={list}
      what={noun}
      disabled={items.length >= LIMITS[list]}
      onClick={() => change(list, (current) => withAdded(current, list))}
    />
  );
  return (
    <Section title={title} action={add}>
      <Scroll label={`${title} table`}>
        <table className="cells federation-setup">
          <ListHeadings columns={['Name', ...columns]} />
          <tbody>
            {items.map(({ name }, index) => {
              const path = `${list}.${index}`;
              const rename = (to: string) =>
                change(`${path}.name`, (current) => withRenamed(current, list, index, to.trim()));
              return (
                <tr key={path}>
                  <td>
                    <TextCell path={`${path}.name`} label={`Name of ${noun} ${index + 1}`} onCommit={rename} />
                  </td>
                  {cells(path, name, index).map((cell, column) => (
                    <td key={columns[column]}>{cell}</td>
                  ))}
                  <td>
                    <RemoveButton
                      path={list}
                      what={`${noun} ${name}`}
                      disabled={items.length === 1}
                      onClick={() => change(list, (current) => withRemoved(current, list, index))}
                    />
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroll>
      <FaultAt path={list} beneath />
      {children}
    </Section>
  );
}
