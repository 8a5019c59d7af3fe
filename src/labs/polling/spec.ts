import type { LabSpec } from '../lab.ts';
import { pollingMetrics } from './metrics-info.ts';
import { pollingPresets } from './presets.ts';
import { type PollingScenario, pollingSchema } from './scenario.ts';

export const pollingSpec: LabSpec<PollingScenario> = {
  id: 'polling',
  schema: pollingSchema,
  presets: pollingPresets,
  metrics: pollingMetrics,
};
