import type { Lab, Table } from '../lab.ts';
import { inspect } from './inspect.ts';
import { layOut } from './layout.ts';
import { listLinks } from './links.ts';
import { type DiffusionResult, run } from './run.ts';
import type { DiffusionScenario } from './scenario.ts';
import { diffusionSpec } from './spec.ts';

function table({ series }: DiffusionResult): Table {
  return [
    { name: 'round', values: series.round },
    { name: 'unfinished tasks', values: series.unfinished },
    { name: 'imbalance', values: series.imbalance },
    { name: 'messages a node', values: series.messages },
  ];
}

export const diffusionLab = {
  ...diffusionSpec,
  run,
  table,
  jobs: { layOut, listLinks, inspect },
} satisfies Lab<DiffusionScenario, DiffusionResult>;
