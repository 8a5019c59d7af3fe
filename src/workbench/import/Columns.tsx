import { range } from 'd3-array';
import type { TableSummary } from '../../scenario/traces/summary.ts';
import { Scroll, Section } from '../../ui/controls/groups.tsx';
import { Pager, usePage } from '../../ui/controls/Pager.tsx';
import { formatNumber } from '../../ui/format.ts';
import { machineName } from '../machines/shapes.ts';
import { type Choice, moved, toggled } from './choices.ts';

const PAGE = 10;

interface ColumnsProps {
  table: TableSummary;
  choices: Choice[];
  maxColumns: number;
  /** How many machines the scenario has now; undefined where columns are not mapped to machines. */
  machines?: number;
  onChange(choices: Choice[]): void;
}

function MachineMenu({
  table,
  choice,
  choices,
  maxColumns,
  machines = 0,
  onChange,
}: ColumnsProps & { choice: Choice }) {
  const offered = Math.min(maxColumns, Math.max(machines + 1, table.columns.length, choice.machine + 1));
  return (
    <select
      aria-label={`Machine for ${table.columns[choice.column].name}`}
      value={choice.machine}
      onChange={({ target }) => onChange(moved(choices, choice, Number(target.value)))}
    >
      {range(offered).map((machine) => (
        <option key={machine} value={machine}>
          {machineName(machine)}
        </option>
      ))}
    </select>
  );
}

/** The table on its side: one row for each of its columns, with the first values, the range and a choice of machine. */
export function Columns(props: ColumnsProps) {
  const { table, choices, maxColumns, machines, onChange } = props;
  const count = table.columns.length;
  const page = usePage(count, PAGE);
  const { first, end } = page;
  const every = range(Math.min(count, maxColumns)).map((column) => ({ column, machine: column }));
  const hasAll = choices.length === every.length;

  const chooseAll = every.length > 1 && (
    <button type="button" className="small" onClick={() => onChange(hasAll ? [] : every)}>
      {hasAll ? 'Choose none' : 'Choose all'}
    </button>
  );
  return (
    <Section title="Columns" action={chooseAll}>
      <Scroll label="Columns of the table">
        <table className="import-columns">
          <thead>
            <tr>
              <th scope="col">Name</th>
              <th scope="col" className="text import-head">
                First values
              </th>
              <th scope="col">Least</th>
              <th scope="col">Most</th>
              {machines !== undefined && <th scope="col">Machine</th>}
            </tr>
          </thead>
          <tbody>
            {table.columns.slice(first, end).map(({ index, name, unit, head, min, max }, offset) => {
              const choice = choices.find(({ column }) => column === first + offset);
              return (
                <tr key={`${index} ${name}`}>
                  <th scope="row">
                    <label>
                      <input
                        type={maxColumns === 1 ? 'radio' : 'checkbox'}
                        name="import-column"
                        checked={choice !== undefined}
                        disabled={!choice && maxColumns > 1 && choices.length >= maxColumns}
                        onChange={() => onChange(toggled(choices, first + offset, maxColumns))}
                      />
                      {unit ? `${name} (${unit})` : name}
                    </label>
                  </th>
                  <td className="text import-head">{head.map((value) => formatNumber(value, 4)).join('; ')}</td>
                  <td>{formatNumber(min, 4)}</td>
                  <td>{formatNumber(max, 4)}</td>
                  {machines !== undefined && <td>{choice && <MachineMenu {...props} choice={choice} />}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroll>
      <Pager what="columns" page={page} />
    </Section>
  );
}
