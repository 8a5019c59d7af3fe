import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import { Scroll } from '../../ui/controls/groups.tsx';
import { sentence } from '../../ui/format.ts';
import { formatMetric } from '../../workbench/metrics.ts';
import type { Entrant } from '../../workbench/pins.ts';
import { useView } from '../../workbench/store.ts';

interface StandingsProps {
  label: string;
  metrics: string[];
  rows: (Entrant & { heading?: ReactNode; actions?: ReactNode })[];
}

/** Runs down the side and metrics across, with the best of each column in bold. */
export function Standings({ label, metrics, rows }: StandingsProps) {
  const info = useView().spec.metrics;
  const columns = metrics.map((name) => {
    const values = rows.map((row) => row.metrics?.[name]);
    const [least, greatest] = extent(values.filter((value) => typeof value === 'number'));
    const best = info[name].better && (info[name].better === 'lower' ? least : greatest);
    const texts = values.map((value) => formatMetric(value, info[name]));
    // Figures that read the same are a tie, and a tie among all says nothing.
    return { name, texts, best: best !== undefined && new Set(texts).size > 1 && formatMetric(best, info[name]) };
  });
  return (
    <Scroll label={label}>
      <table className="standings">
        <thead>
          <tr>
            <th scope="col">Run</th>
            {metrics.map((name) => (
              <th scope="col" key={name} title={info[name].meaning}>
                {info[name].label}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, heading, refusal, actions }, row) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: names are edited in place and may repeat
            <tr key={row}>
              <th scope="row">{heading ?? name}</th>
              {refusal ? (
                <td className="text note" colSpan={metrics.length}>
                  {sentence(refusal)}
                </td>
              ) : (
                columns.map(({ name, texts, best }) => (
                  <td key={name} className={texts[row] === best ? 'figure best' : 'figure'}>
                    {texts[row]}
                  </td>
                ))
              )}
              <td className="row-actions">{actions}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
