import { Fragment, useMemo, useState } from 'react';
import { More, Scroll } from '../../../ui/controls/groups.tsx';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import {
  fidelity,
  PAPER_POLICIES,
  type PaperTable,
  paperTables,
  RECONSTRUCTION,
  tablesStudy,
} from '../experiments/tables.ts';
import { CONTENDER_NAMES } from '../policy-names.ts';
import { GainCell, points } from './GainCell.tsx';
import { StudyBar, useSeeds, useStudy } from './study.tsx';

type Statistic = 'mean' | 'median';
const STATISTICS: { value: Statistic; label: string }[] = [
  { value: 'mean', label: 'Means' },
  { value: 'median', label: 'Medians' },
];

const DIFFERENCES = [
  'The LQR matches the paper under only one reading of its dead band. Under the plain one it thrashes.',
  'The slow network of Experiment 2 hurts Flux much less than in the paper, and the LQR more.',
  'Flux does not overtake the LQR on 12 machines, and does not make the paper’s leap there under cyclic load.',
  'In Experiment 4 the DHT gains nothing, the LQR loses under cyclic load, and no adaptation slows as more machines are perturbed.',
  'Experiment 5 is far off in places: the paper gives neither the plans nor R for each point.',
];

function Table({ table: { title, rows }, statistic }: { table: PaperTable; statistic: Statistic }) {
  return (
    <Scroll label={title}>
      <table className="query-table query-even">
        <thead>
          <tr>
            <th scope="col">{title}</th>
            {PAPER_POLICIES.map((policy) => (
              <Fragment key={policy}>
                <th scope="col">{CONTENDER_NAMES[policy]}</th>
                <th scope="col" className="query-paper">
                  paper
                </th>
              </Fragment>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, cells }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map(({ policy, ours, paper }) => (
                <Fragment key={policy}>
                  <GainCell gain={ours && statistic === 'median' ? { value: ours.byMedian, margin: null } : ours} />
                  <td className="query-paper">{points(paper[statistic])}</td>
                </Fragment>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}

export function Tables() {
  const seeds = useSeeds();
  const [statistic, setStatistic] = useState<Statistic>('mean');
  const { results, sweep } = useStudy(useMemo(() => tablesStudy(seeds), [seeds]));
  const tables = paperTables(results);
  const agreement = fidelity(tables);
  return (
    <>
      <p>
        Percent improvement over no adaptation.{' '}
        <b role="status">
          {agreement &&
            `The ${agreement.cells} means differ from the paper’s by ${points(agreement.meanError)} points on average.`}
        </b>
      </p>
      <StudyBar sweep={sweep}>
        <Toggle label="Statistic" options={STATISTICS} value={statistic} onChange={setStatistic} />
      </StudyBar>
      {tables.map((table) => (
        <Table key={table.title} table={table} statistic={statistic} />
      ))}
      <p className="note">{RECONSTRUCTION}</p>
      <More title="What does not reproduce">
        <ul className="query-list">
          {DIFFERENCES.map((difference) => (
            <li key={difference}>{difference}</li>
          ))}
        </ul>
      </More>
    </>
  );
}
