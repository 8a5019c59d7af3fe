import { range } from 'd3-array';
import { memo, useDeferredValue, useMemo } from 'react';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { setParams, useParam } from '../../../workbench/store.ts';
import { chartsOf, EXPERIMENTS, type Experiment } from '../experiments/figures.ts';
import { RECONSTRUCTION } from '../experiments/tables.ts';
import type { Contender } from '../policy-names.ts';
import { Overhead } from './Overhead.tsx';
import { BAR_KEY, SeriesChart, Unfinished } from './SeriesChart.tsx';
import { caption, StudyBar, useSeeds, useStudy } from './study.tsx';
import { Tables } from './Tables.tsx';

const CONTENDERS: Contender[] = ['none', 'flux', 'lqr', 'payback'];
const NAMES = ['One busy', 'Slow network', 'More machines', 'Many busy', 'More joins', 'Tables II, III', 'Table IV'];
const OPTIONS = range(NAMES.length).map((index) => ({ value: index + 1, label: `${index + 1}. ${NAMES[index]}` }));

function Figures({ experiment }: { experiment: Experiment }) {
  const seeds = useSeeds();
  const study = useMemo(() => ({ series: chartsOf(experiment), contenders: CONTENDERS, seeds }), [experiment, seeds]);
  const { results, sweep } = useStudy(study);
  return (
    <>
      <p>{experiment.notice}</p>
      <StudyBar sweep={sweep} />
      <div className="tiles query-figures" data-parameters={caption(study)}>
        {results.map((series, index) => (
          <SeriesChart
            key={series.title}
            series={series}
            contenders={CONTENDERS}
            relative={study.series[index].relative}
            height={8}
          />
        ))}
      </div>
      <Unfinished results={results} />
      <p className="note">
        {BAR_KEY} {RECONSTRUCTION}
      </p>
    </>
  );
}

const Results = memo(function Results({ number }: { number: number }) {
  const experiment = EXPERIMENTS[number - 1];
  return experiment ? <Figures key={number} experiment={experiment} /> : number === 6 ? <Tables /> : <Overhead />;
});

export default function Experiments() {
  const wanted = Number(useParam('experiment'));
  const number = OPTIONS.some(({ value }) => value === wanted) ? wanted : 1;
  // A study is built, drawn and started after the click's own task, which it would make too long.
  const shown = useDeferredValue(number);
  return (
    <>
      <Toggle
        label="Experiment"
        options={OPTIONS}
        value={number}
        onChange={(chosen) => setParams({ experiment: String(chosen) })}
      />
      <Results number={shown} />
    </>
  );
}
