import { sum } from 'd3-array';
import { finish } from '../src/core/job.ts';
import { layOut } from '../src/labs/diffusion/layout.ts';
import { listLinks } from '../src/labs/diffusion/links.ts';
import { METHODS } from '../src/labs/diffusion/methods.ts';
import { diffusionScenario } from '../src/labs/diffusion/presets.ts';
import { run as simulate } from '../src/labs/diffusion/run.ts';
import type { DiffusionScenario } from '../src/labs/diffusion/scenario.ts';
import type { Row } from './report.ts';
import { medianTime } from './timing.ts';

const timeRun = (scenario: DiffusionScenario): number => medianTime(() => finish(simulate(scenario)));
const linkCount = (scenario: DiffusionScenario): number => sum(Object.values(finish(listLinks(scenario)).count));

export async function run(): Promise<Row[]> {
  const usual = diffusionScenario({ nodes: 1000, tasks: 10_000 });
  const large = diffusionScenario({ nodes: 10_000, tasks: 100_000 });
  const rows: Row[] = [];
  for (const { name, apply } of [METHODS.source, METHODS.ours, METHODS.original, METHODS.nearest]) {
    const [time, longer] = [usual, large].map((scenario) => timeRun(apply(scenario)));
    const [links, more] = [usual, large].map((scenario) => linkCount(apply(scenario)));
    rows.push(
      { name: `${name}, 1,000 nodes and 10,000 tasks`, value: time, unit: 'ms' },
      { name: `${name}, growth at ten times that size`, value: longer / time, unit: 'x' },
      // Every similar pair of masters is linked, so the overlay's links grow faster than its nodes. 1 would be linear
      // in links; the rest allows for a large graph not fitting the processor's cache.
      {
        name: `${name}, that growth over the growth in links`,
        value: longer / time / (more / links),
        unit: 'x',
        atMost: 2,
      },
    );
  }
  const longQueues = (tasks: number): number => timeRun(diffusionScenario({ nodes: 10, tasks }));
  rows.push(
    {
      name: '10 nodes, growth from 10,000 to 100,000 tasks',
      value: longQueues(1e5) / longQueues(1e4),
      unit: 'x',
      atMost: 13,
    },
    { name: 'Layout of 1,000 nodes', value: medianTime(() => finish(layOut(usual))), unit: 'ms' },
  );
  return rows;
}
