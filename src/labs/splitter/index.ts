import type { Lab, Table } from '../lab.ts';
import { decisions, slowMotion } from './inspect.ts';
import type { SplitterScenario } from './scenario.ts';
import { measure, type SplitterResult, simulate } from './simulate.ts';
import { splitterSpec } from './spec.ts';

function table({ series }: SplitterResult): Table {
  const perWorker = (name: string, rows: Float64Array[]) =>
    rows.map((values, j) => ({ name: `${name} ${j + 1}`, values }));
  return [
    { name: 'time', values: series.time },
    { name: 'output', values: series.output },
    { name: 'capacity', values: series.capacity },
    ...perWorker('weight', series.weight),
    ...perWorker('oracle weight', series.oracleWeight),
    ...perWorker('throughput', series.throughput),
    ...perWorker('blocking rate', series.blockingRate),
    ...perWorker('cluster', series.cluster),
  ];
}

export const splitterLab = {
  ...splitterSpec,
  run: simulate,
  measure,
  table,
  jobs: { decisions, slowMotion },
} satisfies Lab<SplitterScenario, SplitterResult>;
