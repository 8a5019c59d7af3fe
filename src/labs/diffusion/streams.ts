import { createRandom, type Random } from '../../core/random.ts';

/** Saved links depend on this order: add to the end. */
const PURPOSES = ['functions', 'capacity', 'start', 'tasks', 'masters', 'outside', 'graph', 'turns', 'strays'] as const;

/** One stream for each purpose, so that every algorithm and graph meets the same nodes and tasks. */
export function stream(seed: number, purpose: (typeof PURPOSES)[number]): Random {
  return createRandom(seed, PURPOSES.indexOf(purpose));
}
