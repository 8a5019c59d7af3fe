import type { LabSpec } from '../lab.ts';
import { tuningMetrics } from './metrics-info.ts';
import { tuningPresets } from './presets.ts';
import { type TuningScenario, tuningSchema } from './scenario.ts';

export const tuningSpec: LabSpec<TuningScenario> = {
  id: 'tuning',
  schema: tuningSchema,
  presets: tuningPresets,
  metrics: tuningMetrics,
};
