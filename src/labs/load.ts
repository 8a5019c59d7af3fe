import type { Lab, LabId } from './lab.ts';

/** For workers, which fetch a lab's code when it is first needed. */
export const loadLab = {
  tuning: async () => (await import('./tuning/index.ts')).tuningLab,
  splitter: async () => (await import('./splitter/index.ts')).splitterLab,
  polling: async () => (await import('./polling/index.ts')).pollingLab,
  federation: async () => (await import('./federation/index.ts')).federationLab,
  diffusion: async () => (await import('./diffusion/index.ts')).diffusionLab,
} as unknown as Record<LabId, () => Promise<Lab>>;
