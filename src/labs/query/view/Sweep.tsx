import { useMemo, useState } from 'react';
import { readNumberList } from '../../../core/text/list.ts';
import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { TypedInput } from '../../../ui/controls/TypedInput.tsx';
import { LOAD_PARAMETERS } from '../../../workbench/machines/shapes.ts';
import { setParams, useParam } from '../../../workbench/store.ts';
import type { Series } from '../experiments/study.ts';
import { parametersOf, sweepSeries } from '../experiments/sweep.ts';
import { CONTENDER_NAMES, type Contender } from '../policy-names.ts';
import { BAR_KEY, SeriesChart, Unfinished } from './SeriesChart.tsx';
import { StudyBar, useSeeds, useStudy } from './study.tsx';
import type { QueryProps } from './time.ts';

const RIVALS = (Object.keys(CONTENDER_NAMES) as Contender[]).filter((contender) => contender !== 'none');

function Charts({ series, rivals }: { series: Series; rivals: Contender[] }) {
  const seeds = useSeeds();
  const study = useMemo(
    () => ({ series: [series], contenders: ['none' as const, ...rivals], seeds }),
    [series, rivals, seeds],
  );
  const { results, sweep } = useStudy(study);
  return (
    <>
      <StudyBar sweep={sweep} />
      <SeriesChart series={results[0]} contenders={study.contenders} />
      <SeriesChart series={{ ...results[0], title: 'Improvement' }} contenders={study.contenders} relative height={8} />
      <Unfinished results={results} />
      <p className="note">{BAR_KEY}</p>
    </>
  );
}

export default function Sweep({ scenario }: QueryProps) {
  const parameters = useMemo(() => parametersOf(scenario, LOAD_PARAMETERS), [scenario]);
  const wanted = useParam('vary');
  const typed = useParam('values');
  const parameter = parameters.find(({ id }) => id === wanted) ?? parameters[0];
  const text = (parameter.id === wanted && typed) || parameter.suggested.join(' ');
  const [rivals, setRivals] = useState(() =>
    RIVALS.filter((one) => ['lqr', 'payback', scenario.controller.kind].includes(one)),
  );
  const toggle = (rival: Contender) => setRivals(RIVALS.filter((one) => rivals.includes(one) !== (one === rival)));
  const series = useMemo(() => {
    try {
      return sweepSeries(parameter, [...new Set(readNumberList(text))]);
    } catch (error) {
      return error as Error;
    }
  }, [parameter, text]);

  return (
    <>
      <div className="row query-sweep">
        <label htmlFor="query-vary">Vary</label>
        <select
          id="query-vary"
          value={parameter.id}
          onChange={({ target }) => setParams({ vary: target.value, values: undefined })}
        >
          {parameters.map(({ id, label }) => (
            <option key={id} value={id}>
              {label}
            </option>
          ))}
        </select>
        <label htmlFor="query-values">over</label>
        <TypedInput
          id="query-values"
          aria-label="over these values, separated by spaces"
          aria-invalid={series instanceof Error}
          text={text}
          onCommit={(values) => {
            setParams({ vary: parameter.id, values });
            return true;
          }}
        />
      </div>
      <fieldset className="row query-rivals" aria-label="Methods">
        {RIVALS.map((rival) => (
          <button
            key={rival}
            type="button"
            className="small"
            aria-pressed={rivals.includes(rival)}
            onClick={() => toggle(rival)}
          >
            {CONTENDER_NAMES[rival]}
          </button>
        ))}
      </fieldset>
      {series instanceof Error ? (
        <FaultLine fault={series.message} />
      ) : (
        <Charts key={parameter.id} series={series} rivals={rivals} />
      )}
    </>
  );
}
