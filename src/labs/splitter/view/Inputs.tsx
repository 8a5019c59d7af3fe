import { range, sum } from 'd3-array';
import { readNumber } from '../../../core/text/number.ts';
import { Section } from '../../../ui/controls/groups.tsx';
import { Pager, usePage } from '../../../ui/controls/Pager.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { AddButton, ListHeadings, OptionalNumberCell, RemoveButton, TextCell } from '../../../workbench/cells.tsx';
import { commitText, FaultAt, NumberCell, NumberField } from '../../../workbench/fields.tsx';
import { edit, update } from '../../../workbench/store.ts';
import { withGroupCount } from '../edit.ts';
import { MAX_LOADS, MAX_WORKERS, type SplitterScenario, workerCount } from '../scenario.ts';
import { unloadedSpeeds } from '../speeds.ts';

function resize(path: string, index: number, count: number): boolean {
  return update<SplitterScenario>(path, (current) => withGroupCount(current, index, count));
}

/** Patient, or the 1 on the way to 16 would remove workers and their loads. */
function CountCell({ index }: { index: number }) {
  const path = `workers.${index}.count`;
  const commit = (text: string) => commitText(path, text, readNumber, (count) => resize(path, index, count));
  return (
    <TextCell
      path={path}
      label={`Workers in group ${index + 1}`}
      className="number"
      inputMode="numeric"
      patient
      onCommit={commit}
    />
  );
}

export function Groups({ scenario }: { scenario: SplitterScenario }) {
  const { workers, sendRate } = scenario;
  const N = workerCount(scenario);
  const total = sum(unloadedSpeeds(scenario));
  const add = (
    <AddButton
      path="workers"
      what="group"
      disabled={N >= MAX_WORKERS}
      onClick={() => edit('workers', [...workers, { speed: workers.at(-1)?.speed }])}
    />
  );
  return (
    <Section title="Workers" action={add}>
      <table className="cells splitter-cells">
        <ListHeadings columns={['How many', 'Tuples/s each']} />
        <tbody>
          {workers.map(({ count }, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a group is known only by its place
            <tr key={index}>
              <td>
                <CountCell index={index} />
              </td>
              <td>
                <NumberCell path={`workers.${index}.speed`} label={`Speed of group ${index + 1}`} />
              </td>
              <td>
                <RemoveButton
                  path="workers"
                  what={`group ${index + 1}`}
                  disabled={N - count < 2}
                  onClick={() => resize('workers', index, 0)}
                />
              </td>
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

const LOADS_A_PAGE = 6;

export function Loads({ scenario: { loads } }: { scenario: SplitterScenario }) {
  const page = usePage(loads.length, LOADS_A_PAGE);
  const add = (
    <AddButton
      path="loads"
      what="load"
      disabled={loads.length >= MAX_LOADS}
      onClick={() => edit('loads', [...loads, {}]) && page.show(loads.length)}
    />
  );
  return (
    <Section title="Outside loads" action={add}>
      {loads.length > 0 && (
        <table className="cells splitter-cells">
          <ListHeadings columns={['Worker', 'Factor', 'From (s)', 'Until (s)']} />
          <tbody>
            {range(page.first, page.end).map((index) => (
              <tr key={index}>
                {['worker', 'slowdown', 'from'].map((field) => (
                  <td key={field}>
                    <NumberCell path={`loads.${index}.${field}`} label={`Load ${index + 1}, ${field}`} />
                  </td>
                ))}
                <td>
                  <OptionalNumberCell
                    placeholder="end"
                    path={`loads.${index}.until`}
                    label={`Load ${index + 1}, until`}
                  />
                </td>
                <td>
                  <RemoveButton
                    path="loads"
                    what={`load ${index + 1}`}
                    onClick={() => edit('loads', loads.toSpliced(index, 1))}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Pager what="loads" page={page} />
      <FaultAt path="loads" beneath />
    </Section>
  );
}
