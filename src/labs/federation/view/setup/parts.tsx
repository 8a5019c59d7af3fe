import type { ReactNode } from 'react';
import { Scroll, Section } from '../../../../ui/controls/groups.tsx';
import { TypedInput } from '../../../../ui/controls/TypedInput.tsx';
import { EditButton, FaultAt, useField } from '../../../../workbench/fields.tsx';
import { clearRefusal, edit, update } from '../../../../workbench/store.ts';
import { type ListName, withAdded, withRemoved, withRenamed } from '../../edit.ts';
import { LIMITS } from '../../limits.ts';
import type { FederationScenario } from '../../scenario.ts';

export function TextCell({
  path,
  label,
  text,
  onCommit,
}: {
  path: string;
  label: string;
  text: string;
  onCommit(text: string): boolean;
}) {
  const { locked, fault } = useField(path);
  return (
    <TypedInput
      aria-label={label}
      aria-invalid={!!fault}
      disabled={locked}
      text={text}
      onCommit={onCommit}
      onRevert={clearRefusal}
    />
  );
}

/** A menu of the names in `items`. */
export function NameMenu({ path, label, items }: { path: string; label: string; items: { name: string }[] }) {
  const { value, locked } = useField<string>(path);
  return (
    <select aria-label={label} disabled={locked} value={value} onChange={({ target }) => edit(path, target.value)}>
      {items.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </select>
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

export function Headings({ columns }: { columns: string[] }) {
  return (
    <thead>
      <tr>
        {columns.map((column) => (
          <th scope="col" className="text" key={column}>
            {column}
          </th>
        ))}
        <td />
      </tr>
    </thead>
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
    <EditButton
      path={list}
      className="small"
      disabled={items.length >= LIMITS[list]}
      onClick={() => change(list, (current) => withAdded(current, list))}
    >
      Add {noun}
    </EditButton>
  );
  return (
    <Section title={title} action={add}>
      <Scroll label={`${title} table`}>
        <table className="cells federation-setup">
          <Headings columns={['Name', ...columns]} />
          <tbody>
            {items.map(({ name }, index) => {
              const path = `${list}.${index}`;
              const rename = (to: string) =>
                change(`${path}.name`, (current) => withRenamed(current, list, index, to.trim()));
              return (
                <tr key={path}>
                  <td>
                    <TextCell
                      path={`${path}.name`}
                      label={`Name of ${noun} ${index + 1}`}
                      text={name}
                      onCommit={rename}
                    />
                  </td>
                  {cells(path, name, index).map((cell, column) => (
                    <td key={columns[column]}>{cell}</td>
                  ))}
                  <td>
                    <EditButton
                      path={list}
                      className="small quiet"
                      aria-label={`Remove ${noun} ${name}`}
                      disabled={items.length === 1}
                      onClick={() => change(list, (current) => withRemoved(current, list, index))}
                    >
                      Remove
                    </EditButton>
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
