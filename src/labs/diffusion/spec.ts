import type { LabSpec } from '../lab.ts';
import { diffusionMetrics } from './metrics-info.ts';
import { diffusionPresets } from './presets.ts';
import { type DiffusionScenario, diffusionSchema } from './scenario.ts';

export const diffusionSpec: LabSpec<DiffusionScenario> = {
  id: 'diffusion',
  schema: diffusionSchema,
  presets: diffusionPresets,
  metrics: diffusionMetrics,
};
