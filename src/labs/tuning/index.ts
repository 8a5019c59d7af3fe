import type { Job } from '../../core/job.ts';
import type { Lab } from '../lab.ts';
import { inspect, internals } from './inspect.ts';
import { poles } from './poles.ts';
import type { TuningResult } from './result.ts';
import type { TuningScenario } from './scenario.ts';
import { type Language, scriptFor } from './scripts/index.ts';
import { measure, simulate, watch } from './simulate.ts';
import { tuningSpec } from './spec.ts';
import { table } from './table.ts';

function* script({ scenario, language }: { scenario: TuningScenario; language: Language }): Job<File> {
  yield { done: 0 };
  const { fileName, text } = scriptFor(scenario, language);
  return new File([text], fileName, { type: 'text/plain' });
}

const jobs = { watch, poles, inspect, internals, script };

export const tuningLab: Lab<TuningScenario, TuningResult> = { ...tuningSpec, run: simulate, measure, table, jobs };
