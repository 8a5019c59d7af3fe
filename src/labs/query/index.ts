import type { Lab, Table } from '../lab.ts';
import { toSeconds } from './execution.ts';
import { timeController } from './experiments/overhead.ts';
import { runTrial } from './experiments/trial.ts';
import type { MachineSeries, QueryResult } from './result.ts';
import { measureQuery, runQuery } from './run.ts';
import type { QueryScenario } from './scenario.ts';
import { querySpec } from './spec.ts';

function table({ steps, series, joins }: QueryResult): Table {
  const perMachine = (name: string, rows: MachineSeries) =>
    rows.map((values, index) => ({ name: `${name} M${index + 1}`, values }));
  return [
    { name: 'time (s)', values: Float64Array.from({ length: steps }, (_, step) => toSeconds(step)) },
    { name: 'progress', values: series.progress },
    ...perMachine('load', series.load),
    ...joins.flatMap(({ allocation }, index) => perMachine(`join ${index + 1} allocation`, allocation)),
    ...perMachine('working', series.working),
    ...perMachine('moving', series.moving),
  ];
}

export const queryLab: Lab<QueryScenario, QueryResult> = {
  ...querySpec,
  run: runQuery,
  measure: measureQuery,
  table,
  jobs: { trial: runTrial, overhead: timeController },
};
