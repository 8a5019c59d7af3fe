import type { SplitterInput } from './scenario.ts';

const withOverdrive = (...workers: { count: number; speed: number }[]) => ({
  workers,
  sendRate: 1.2 * workers.reduce((total, { count, speed }) => total + count * speed, 0),
});

/** The six regions on which the policies are compared. */
export const CASES = {
  threeEqual: {},
  oneTenfold: { loads: [{ worker: 1, slowdown: 10 }] },
  oneHundredfold: { loads: [{ worker: 1, slowdown: 100 }] },
  twoHosts: withOverdrive({ count: 4, speed: 500 }, { count: 4, speed: 1000 }),
  halfSlow: withOverdrive({ count: 8, speed: 100 }, { count: 8, speed: 1000 }),
  threeGroups: withOverdrive({ count: 20, speed: 80 }, { count: 20, speed: 240 }, { count: 24, speed: 640 }),
} satisfies Record<string, SplitterInput>;

/** The policies that are raced, each with its default settings. */
export const CONTENDERS = {
  'Round robin': { kind: 'round-robin' },
  Rerouting: { kind: 'reroute' },
  'Index, clipped': { kind: 'congestion-index', form: 'clipped' },
  'Index, linear': { kind: 'congestion-index', form: 'linear' },
  'Blocking rate': { kind: 'blocking-rate', clustering: false },
  'Blocking rate, clustered': { kind: 'blocking-rate', clustering: true },
  'Wait length': { kind: 'wait-length' },
  Oracle: { kind: 'oracle' },
} satisfies Record<string, SplitterInput['controller']>;
