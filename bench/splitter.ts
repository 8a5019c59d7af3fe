import { serialize } from 'node:v8';
import { finish } from '../src/core/job.ts';
import { CASES } from '../src/labs/splitter/cases.ts';
import { splitterPresets, splitterScenario } from '../src/labs/splitter/presets.ts';
import type { SplitterScenario } from '../src/labs/splitter/scenario.ts';
import { simulate } from '../src/labs/splitter/simulate.ts';
import type { Row } from './report.ts';
import { medianTime } from './timing.ts';

function profile(scenario: SplitterScenario) {
  const result = finish(simulate(scenario));
  const ms = medianTime(() => finish(simulate(scenario)));
  return { ms, millionsPerSecond: result.metrics.tuples / ms / 1000, bytes: serialize(result).length };
}

export async function run(): Promise<Row[]> {
  const short = profile(splitterScenario({ ...CASES.oneTenfold, duration: 400 }));
  const long = profile(splitterScenario({ ...CASES.oneTenfold, duration: 4000 }));
  const clustered = profile(splitterPresets.threeGroups.scenario);
  const waitLength = profile(splitterPresets.waitLength.scenario);
  const opening = profile(splitterPresets.imbalance.scenario);
  const unit = 'M tuples/s';
  return [
    { name: '3 workers, blocking rate', value: short.millionsPerSecond, unit },
    { name: '64 workers, blocking rate with clustering', value: clustered.millionsPerSecond, unit },
    { name: '64 workers, wait length', value: waitLength.millionsPerSecond, unit },
    { name: 'Opening preset', value: opening.ms, unit: 'ms' },
    { name: 'Time for a run ten times as long', value: long.ms / short.ms, unit: 'x', atMost: 12 },
    { name: 'Result size for a run ten times as long', value: long.bytes / short.bytes, unit: 'x', atMost: 1.05 },
  ];
}
