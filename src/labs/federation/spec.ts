import type { LabSpec } from '../lab.ts';
import { federationMetrics } from './metrics-info.ts';
import { federationPresets } from './presets.ts';
import { type FederationScenario, federationSchema } from './scenario.ts';

export const federationSpec: LabSpec<FederationScenario> = {
  id: 'federation',
  schema: federationSchema,
  presets: federationPresets,
  metrics: federationMetrics,
};
