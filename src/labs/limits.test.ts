import { expect, test } from 'vitest';
import { withValue } from '../core/paths.ts';
import { HEAVIEST } from './fixtures/heaviest.ts';
import { MEMORY_BUDGET_MB, strain } from './fixtures/strain.ts';
import { checkScenario, runScenario } from './index.ts';

const heaviest = (lab, name) => checkScenario({ lab, ...HEAVIEST[lab][name] });

test('the heaviest scenarios are valid', () => {
  for (const [lab, named] of Object.entries(HEAVIEST)) {
    for (const name of Object.keys(named)) expect(heaviest(lab, name).lab).toBe(lab);
  }
});

const idle = (count) => Array(count).fill({});

test.each([
  ['tuning', 'widest', 'steps', 4001, 'steps'],
  ['tuning', 'widest', 'machines', idle(1025), 'machines'],
  ['tuning', 'longest', 'steps', 100_001, 'steps'],
  ['tuning', 'longest', 'machines', idle(41), 'steps'],
  ['query', 'lqr', 'machines', idle(65), 'machines'],
  ['query', 'lqr', 'maxSteps', 20_001, 'maxSteps'],
  ['splitter', 'clustered', 'workers.0.count', 2, 'workers'],
  ['splitter', 'clustered', 'sendRate', 25_001, 'duration'],
  ['splitter', 'clustered', 'period', 0.9999, 'duration'],
  ['polling', 'mostFits', 'trace.samples', 1_000_001, 'trace.samples'],
  ['federation', 'overloaded', 'duration', 10_001, 'controller.cycle'],
  ['federation', 'overloaded', 'servers.0.accessPaths', [1, 2], 'queries.0.fragments'],
  ['federation', 'overloaded', 'rate', 17.001, 'controller.probesPerCycle'],
  ['federation', 'mostProbes', 'controller.probesPerCycle', 7, 'controller.probesPerCycle'],
  ['federation', 'mostQueries', 'rate', 50.001, 'rate'],
  ['diffusion', 'overlay', 'nodes', 10_001, 'nodes'],
  ['diffusion', 'overlay', 'tasks', 100_001, 'tasks'],
  ['diffusion', 'dense', 'nodes', 4473, 'randomGraph.dense'],
])('%s, %s: one step further in %s is refused before it runs', (lab, name, path, value, blamed) => {
  const beyond = withValue(heaviest(lab, name), path, value);
  expect(() => checkScenario(beyond)).toThrow(expect.objectContaining({ path: blamed }));
});

test('an overlay with too many long links is refused as it is built', () => {
  expect(() => runScenario(heaviest('diffusion', 'smallClusters'))).toThrow(/^overlay.clusterSize: .*long links/);
});

test('nodes that are buried in messages are refused long before the limit on work is reached', () => {
  // Each round has two million looks at a link, so the limit itself is 500 rounds away.
  expect(() => runScenario(heaviest('diffusion', 'denseAndBlind'))).toThrow(/^messageDelay: .*in round 1?\d\)/);
});

// The benchmark's `limits` suite tries them all.
test('a million waiting queries, the most memory that any lab needs, fit the budget', () => {
  const { outcome, peakMegabytes } = strain('federation', 'mostQueries', 60);
  expect(outcome).toBe('finished');
  expect(peakMegabytes).toBeLessThan(MEMORY_BUDGET_MB);
});
