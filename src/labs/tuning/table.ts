import type { Table } from '../lab.ts';
import type { TuningResult } from './result.ts';

export function table({ series, perStep }: Pick<TuningResult, 'series' | 'perStep'>): Table {
  const byMachine = (label: string, rows: Float64Array[]): Table =>
    rows.map((values, machine) => ({ name: `${label} ${machine + 1}`, values }));
  return [
    { name: 'step', values: [...perStep.meanTime.keys()] },
    ...byMachine('load', series.load),
    ...byMachine('allocation', series.allocation),
    ...byMachine('completion time', series.completionTime),
    { name: 'imbalance', values: perStep.imbalance },
    { name: 'clipped', values: perStep.clipped },
    { name: 'sum not 1', values: perStep.sumNotOne },
  ];
}
