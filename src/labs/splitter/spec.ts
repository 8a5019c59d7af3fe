import type { LabSpec } from '../lab.ts';
import { splitterMetrics } from './metrics-info.ts';
import { splitterPresets } from './presets.ts';
import { type SplitterScenario, splitterSchema } from './scenario.ts';

export const splitterSpec: LabSpec<SplitterScenario> = {
  id: 'splitter',
  schema: splitterSchema,
  presets: splitterPresets,
  metrics: splitterMetrics,
};
