import type { LabId, Result, Scenario } from '../labs/lab.ts';
import { tuningView } from '../labs/tuning/view/index.tsx';
import type { LabView } from '../workbench/view.ts';

interface LabEntry {
  title: string;
  /** What the lab asks, shown when no preset has a line of its own. */
  question: string;
  load(): Promise<LabView>;
}

/** The shell only ever hands a view its own lab's scenarios and results, so it need not know their types. */
function forShell<S extends Scenario, R extends Result>(view: LabView<S, R>): LabView {
  return view as unknown as LabView;
}

export const LABS: Record<LabId, LabEntry> = {
  tuning: {
    title: 'Tuning',
    question: 'How should work be shared so that every machine finishes at the same time?',
    load: async () => forShell(tuningView),
  },
  query: {
    title: 'Query',
    question: 'When moving state takes real time, is it still worth balancing a running query?',
    load: async () => forShell((await import('../labs/query/view/index.tsx')).queryView),
  },
  splitter: {
    title: 'Splitter',
    question: 'Can a splitter find the slow workers from nothing but the time it spends blocked?',
    load: async () => forShell((await import('../labs/splitter/view/index.tsx')).splitterView),
  },
  polling: {
    title: 'Polling',
    question: 'How often should a cache ask for a value that keeps changing?',
    load: async () => forShell((await import('../labs/polling/view/index.tsx')).pollingView),
  },
  federation: {
    title: 'Federation',
    question: 'Which server should answer each query, when every choice changes the queues?',
    load: async () => forShell((await import('../labs/federation/view/index.tsx')).federationView),
  },
  diffusion: {
    title: 'Diffusion',
    question: 'Can nodes that know only their neighbours level the load of a whole network?',
    load: async () => forShell((await import('../labs/diffusion/view/index.tsx')).diffusionView),
  },
};
