import { useMemo } from 'react';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { formatPercent } from '../../../ui/format.ts';
import { setParams, useParam } from '../../../workbench/store.ts';
import { changingLoadStudy, equalLoadStudy, losingStudy, worstPoint } from '../experiments/payback-studies.ts';
import type { Study } from '../experiments/study.ts';
import { PaybackRows } from './PaybackRows.tsx';
import { BAR_KEY, SeriesChart, Unfinished } from './SeriesChart.tsx';
import { caption, StudyBar, useSeeds, useStudy } from './study.tsx';

const OPTIONS = [
  { value: 'rows', label: 'The paper’s loads' },
  { value: 'changing', label: 'Changing loads' },
  { value: 'equal', label: 'All equally loaded' },
  { value: 'losing', label: 'Where it loses' },
];

const CASES: Record<string, { notice: string; studyOf(seeds: number): Study }> = {
  changing: {
    notice: 'A load that ends soon after state has moved away from it makes any method lose to doing nothing.',
    studyOf: changingLoadStudy,
  },
  equal: {
    notice: 'Every machine has the same kind of load, so the best that a method can do is keep still.',
    studyOf: equalLoadStudy,
  },
  losing: {
    notice:
      'Payback bets that a load will last. These loads end or move on before the bet pays, and the LQR does better.',
    studyOf: losingStudy,
  },
};

function Cases({ notice, studyOf }: (typeof CASES)[string]) {
  const seeds = useSeeds();
  const study = useMemo(() => studyOf(seeds), [studyOf, seeds]);
  const { results, sweep } = useStudy(study);
  const worst = sweep.done === 1 ? worstPoint(results) : undefined;
  return (
    <>
      <p>{notice}</p>
      <StudyBar sweep={sweep} />
      <div className="tiles query-figures" data-parameters={caption(study)}>
        {results.map((series) => (
          <SeriesChart key={series.title} series={series} contenders={study.contenders} relative height={8} />
        ))}
      </div>
      <Unfinished results={results} />
      <p className="note">
        {BAR_KEY} {worst && `Payback’s worst point: ${formatPercent(worst.gain.value, 2)} (${worst.name}).`}
      </p>
    </>
  );
}

export default function Payback() {
  const wanted = useParam('loads');
  const shown = OPTIONS.find(({ value }) => value === wanted)?.value ?? 'rows';
  return (
    <>
      <Toggle label="Loads" options={OPTIONS} value={shown} onChange={(loads) => setParams({ loads })} />
      {shown === 'rows' ? <PaybackRows /> : <Cases key={shown} {...CASES[shown]} />}
    </>
  );
}
