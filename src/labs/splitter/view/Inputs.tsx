import { sum } from 'd3-array';
import type { ComponentProps } from 'react';
import { readNumber } from '../../../core/text/number.ts';
import { Section } from '../../../ui/controls/groups.tsx';
import { TypedInput } from '../../../ui/controls/TypedInput.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { commitText, EditButton, FaultAt, NumberCell, NumberField, useField } from '../../../workbench/fields.tsx';
import { clearRefusal, edit, update } from '../../../workbench/store.ts';
import { withGroupCount } from '../edit.ts';
import { MAX_LOADS, MAX_WORKERS, type SplitterScenario, workerCount } from '../scenario.ts';
import { unloadedSpeeds } from '../speeds.ts';

function Headings({ names }: { names: string[] }) {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
        <td />
      </tr>
    </thead>
  );
}

function RemoveCell(button: ComponentProps<typeof EditButton>) {
  return (
    <td>
      <EditButton className="small quiet" {...button}>
        Remove
      </EditButton>
    </td>
  );
}

export function Groups({ scenario }: { scenario: SplitterScenario }) {
  const { workers, sendRate } = scenario;
  const N = workerCount(scenario);
  const total = sum(unloadedSpeeds(scenario));
  const resize = (path: string, index: number, count: number) =>
    update<SplitterScenario>(path, (current) => withGroupCount(current, index, count));
  const add = (
    <EditButton
      path="workers"
      className="small"
      disabled={N >= MAX_WORKERS}
      onClick={() => edit('workers', [...workers, { speed: workers.at(-1)?.speed }])}
    >
      Add group
    </EditButton>
  );
  return (
    <Section title="Workers" action={add}>
      <table className="cells splitter-cells">
        <Headings names={['How many', 'Tuples/s each']} />
        <tbody>
          {workers.map(({ count }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a group is known only by its place
            <tr key={index}>
              <td>
                <NumberCell
                  path={`workers.${index}.count`}
                  label={`Workers in group ${index + 1}`}
                  onChange={(typed) => resize(`workers.${index}.count`, index, typed)}
                />
              </td>
              <td>
                <NumberCell path={`workers.${index}.speed`} label={`Speed of group ${index + 1}`} />
              </td>
              <RemoveCell
                path="workers"
                aria-label={`Remove group ${index + 1}`}
                disabled={N - count < 2}
                onClick={() => resize('workers', index, 0)}
              />
            </tr>
          ))}
        </tbody>
      </table>
      <FaultAt path="workers" beneath />
      <NumberField
        path="sendRate"
        symbol="λ"
        label="send rate"
        unit="tuples/s"
        hint={`${formatNumber(sendRate / total)} times the workers’ full speed.`}
      />
    </Section>
  );
}

/** Left empty, a load lasts to the end. */
function UntilCell({ path, label }: { path: string; label: string }) {
  const { value, locked, hidden, fault } = useField<number | null>(path);
  const read = (text: string) => (text.trim() === '' ? null : readNumber(text));
  return (
    !hidden && (
      <TypedInput
        className="number"
        inputMode="decimal"
        placeholder="end"
        aria-label={label}
        aria-invalid={!!fault}
        disabled={locked}
        text={String(value ?? '')}
        onCommit={(text) => commitText(path, text, read, (until) => edit(path, until))}
        onRevert={clearRefusal}
      />
    )
  );
}

export function Loads({ scenario: { loads } }: { scenario: SplitterScenario }) {
  const add = (
    <EditButton
      path="loads"
      className="small"
      disabled={loads.length >= MAX_LOADS}
      onClick={() => edit('loads', [...loads, {}])}
    >
      Add load
    </EditButton>
  );
  return (
    <Section title="Outside loads" action={add}>
      {loads.length > 0 && (
        <table className="cells splitter-cells">
          <Headings names={['Worker', 'Factor', 'From, s', 'Until, s']} />
          <tbody>
            {loads.map((_, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a load is known only by its place
              <tr key={index}>
                {['worker', 'slowdown', 'from'].map((field) => (
                  <td key={field}>
                    <NumberCell path={`loads.${index}.${field}`} label={`Load ${index + 1}, ${field}`} />
                  </td>
                ))}
                <td>
                  <UntilCell path={`loads.${index}.until`} label={`Load ${index + 1}, until`} />
                </td>
                <RemoveCell
                  path="loads"
                  aria-label={`Remove load ${index + 1}`}
                  onClick={() => edit('loads', loads.toSpliced(index, 1))}
                />
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <FaultAt path="loads" beneath />
    </Section>
  );
}
