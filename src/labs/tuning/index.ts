import type { Lab } from '../lab.ts';
import { inspect, internals } from './inspect.ts';
import { poles } from './poles.ts';
import type { TuningResult } from './result.ts';
import type { TuningScenario } from './scenario.ts';
import { measure, simulate, watch } from './simulate.ts';
import { tuningSpec } from './spec.ts';
import { table } from './table.ts';

const jobs = { watch, poles, inspect, internals };

export type TuningJobs = typeof jobs;

export const tuningLab: Lab<TuningScenario, TuningResult> = { ...tuningSpec, run: simulate, measure, table, jobs };
