import type { LabId } from '../labs/lab.ts';
import type { LabView } from '../workbench/view.ts';

interface LabEntry {
  title: string;
  /** What the lab asks, shown when no preset has a line of its own. */
  question: string;
  load(): Promise<LabView>;
}

export const LABS = {
  tuning: {
    title: 'Tuning',
    question: 'How should work be shared so that every machine finishes at the same time?',
    load: async () => (await import('../labs/tuning/view/index.tsx')).tuningView,
  },
} as unknown as Record<LabId, LabEntry>;
