import type { Lab, LabId } from './lab.ts';

/** For workers, which fetch a lab's code when it is first needed. */
export const loadLab: Record<LabId, () => Promise<Lab>> = {
  tuning: async () => (await import('./tuning/index.ts')).tuningLab,
  query: async () => (await import('./query/index.ts')).queryLab,
  splitter: async () => (await import('./splitter/index.ts')).splitterLab,
  polling: async () => (await import('./polling/index.ts')).pollingLab,
  federation: async () => (await import('./federation/index.ts')).federationLab,
  diffusion: async () => (await import('./diffusion/index.ts')).diffusionLab,
};
