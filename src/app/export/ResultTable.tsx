import { max, range } from 'd3-array';
import type { Table } from '../../labs/lab.ts';
import { Scroll } from '../../ui/controls/groups.tsx';
import { Pager, usePage } from '../../ui/controls/Pager.tsx';
import { formatNumber, sentence } from '../../ui/format.ts';
import { Headings } from '../../ui/Headings.tsx';
import { useJob } from '../../workbench/jobs.ts';
import { useScenario, useView } from '../../workbench/store.ts';

function cellText(value: number | string | null | undefined): string {
  if (typeof value === 'number') return Number.isFinite(value) ? formatNumber(value, 6) : '';
  return value ?? '';
}

export default function ResultTable() {
  const scenario = useScenario();
  const caption = useView().describe(scenario);
  const { value, fault } = useJob<Table>('table', scenario);
  const [key, ...others] = value ?? [];
  const rows = usePage(max(value ?? [], (column) => column.values.length) ?? 0, 100);
  const columns = usePage(others.length, 16);
  if (!key) return <p role="status">{fault ? sentence(fault.reason) : 'Running…'}</p>;
  const shown = others.slice(columns.first, columns.end);
  return (
    <>
      <div className="row">
        <Pager what="rows" page={rows} />
        <Pager what="columns" page={columns} />
      </div>
      <Scroll label="The result">
        <table>
          <caption className="note">{caption}</caption>
          <Headings columns={[key, ...shown].map(({ name }) => name)} />
          <tbody>
            {range(rows.first, rows.end).map((row) => (
              <tr key={row}>
                <th scope="row">{cellText(key.values[row])}</th>
                {shown.map(({ name, values }) => (
                  <td key={name}>{cellText(values[row])}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </>
  );
}
