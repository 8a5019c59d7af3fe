import type { LabId } from '../labs/lab.ts';
import { tuningView } from '../labs/tuning/view/index.tsx';
import type { LabView } from '../workbench/view.ts';

interface LabEntry {
  title: string;
  /** What the lab asks, shown when no preset has a line of its own. */
  question: string;
  load(): Promise<LabView>;
}

const views = import.meta.glob<Record<string, LabView>>(['../labs/*/view/index.tsx', '!**/tuning/**']);
const load = (id: LabId) => async () => (await views[`../labs/${id}/view/index.tsx`]())[`${id}View`];

export const LABS: Record<LabId, LabEntry> = {
  tuning: {
    title: 'Tuning',
    question: 'How should work be shared so that every machine finishes at the same time?',
    load: async () => tuningView as unknown as LabView,
  },
  query: {
    title: 'Query',
    question: 'When moving state takes real time, is it still worth balancing a running query?',
    load: load('query'),
  },
  splitter: {
    title: 'Splitter',
    question: 'Can a splitter find the slow workers from nothing but the time it spends blocked?',
    load: load('splitter'),
  },
  polling: {
    title: 'Polling',
    question: 'How often should a cache ask for a value that keeps changing?',
    load: load('polling'),
  },
  federation: {
    title: 'Federation',
    question: 'Which server should answer each query, when every choice changes the queues?',
    load: load('federation'),
  },
  diffusion: {
    title: 'Diffusion',
    question: 'Can nodes that know only their neighbours level the load of a whole network?',
    load: load('diffusion'),
  },
};
