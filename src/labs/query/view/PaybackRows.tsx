import { useMemo, useState } from 'react';
import { Chart } from '../../../ui/chart/Chart.tsx';
import { More, Scroll } from '../../../ui/controls/groups.tsx';
import { formatPercent } from '../../../ui/format.ts';
import { averageGain, type SeriesResult } from '../experiments/fold.ts';
import { LOAD_KINDS, ROW_NAMES } from '../experiments/paper.ts';
import { gapClosed, meanGapClosed, REFERENCES, rowsStudy } from '../experiments/payback-studies.ts';
import { CONTENDER_NAMES, type Contender } from '../policy-names.ts';
import { GainCell } from './GainCell.tsx';
import { caption, StudyBar, useSeeds, useStudy } from './study.tsx';
import { CONTENDER_COLORS } from './words.ts';

const MARKERS: Partial<Record<Contender, number>> = { lqr: 1, payback: 0, 'best-fixed': 2, clairvoyant: 4, bound: 3 };
const styleOf = (contender: Contender) => ({ color: CONTENDER_COLORS[contender], marker: MARKERS[contender] });
/** Short enough for a phone. */
const TRACK_NAMES = ROW_NAMES.map((name) => name.replace(/(\d+) machines/, 'P = $1'));

interface RowsProps {
  rows: SeriesResult[];
  shown: Contender[];
}

/** Each row is a track from the LQR to the bound, filled as far as payback gets. */
function Tracks({ title, rows, shown }: RowsProps & { title: string }) {
  const track = (to: Contender, color: string, opacity: number) =>
    rows.flatMap(({ gains: { lqr, [to]: end } }, row) =>
      lqr && end ? [{ x0: lqr.value, x1: end.value, y0: row - 0.12, y1: row + 0.12, color, opacity }] : [],
    );
  return (
    <Chart
      title={title}
      height={11}
      legend={shown.map((contender) => ({
        label: CONTENDER_NAMES[contender],
        solid: !REFERENCES.includes(contender),
        ...styleOf(contender),
      }))}
      x={{ min: -0.15, max: 0.7, format: formatPercent, label: 'improvement over no adaptation' }}
      y={{ names: TRACK_NAMES }}
      rules={[{ x: 0 }]}
      boxes={[...track('bound', 'var(--sunken)', 1), ...track('payback', CONTENDER_COLORS.payback, 0.35)]}
      dots={shown.flatMap((contender) =>
        rows.flatMap(({ gains: { [contender]: gain } }, y) =>
          gain ? [{ x: gain.value, y, area: 55, hollow: REFERENCES.includes(contender), ...styleOf(contender) }] : [],
        ),
      )}
    />
  );
}

function Numbers({ rows, shown, reference }: RowsProps & { reference: Contender }) {
  return (
    <Scroll label="Payback against the references">
      <table className="query-table">
        <thead>
          <tr>
            <th scope="col">Percent improvement</th>
            {shown.map((contender) => (
              <th key={contender} scope="col">
                {CONTENDER_NAMES[contender]}
              </th>
            ))}
            <th scope="col">Gap closed</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => {
            const gap = gapClosed(row, reference);
            return (
              <tr key={row.title}>
                <th scope="row">{row.title}</th>
                {shown.map((contender) => (
                  <GainCell key={contender} gain={row.gains[contender]} />
                ))}
                <td>{gap === undefined ? '…' : formatPercent(gap, 2)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Scroll>
  );
}

export function PaybackRows() {
  const seeds = useSeeds();
  const [searched, setSearched] = useState(false);
  const study = useMemo(() => rowsStudy(seeds, searched ? REFERENCES : ['bound']), [seeds, searched]);
  const { results: rows, sweep } = useStudy(study);
  const shown = study.contenders.slice(1);
  const reference = searched ? 'clairvoyant' : 'bound';
  const [lqr, payback] = (['lqr', 'payback'] as const).map((one) => averageGain(rows.map(({ gains }) => gains[one])));
  const gap = meanGapClosed(rows, reference);
  return (
    <>
      <p role="status">
        One setting for all rows.{' '}
        {lqr && payback && gap !== undefined && (
          <b>
            Payback saves {formatPercent(payback.value)} to the LQR’s {formatPercent(lqr.value)}, and closes{' '}
            {formatPercent(gap, 2)} of the gap to the {CONTENDER_NAMES[reference].toLowerCase()}.
          </b>
        )}
      </p>
      <StudyBar sweep={sweep}>
        <button type="button" className="small" aria-pressed={searched} onClick={() => setSearched(!searched)}>
          Add best fixed and clairvoyant (slow)
        </button>
      </StudyBar>
      <div className="stack query-grow" data-parameters={caption(study)}>
        {LOAD_KINDS.map((kind, index) => (
          <Tracks
            key={kind}
            title={kind === 'poisson' ? 'Poisson load' : 'Cyclic Poisson load'}
            rows={rows.slice(index * ROW_NAMES.length, (index + 1) * ROW_NAMES.length)}
            shown={shown}
          />
        ))}
      </div>
      <More title="The numbers">
        <Numbers rows={rows} shown={shown} reference={reference} />
      </More>
    </>
  );
}
