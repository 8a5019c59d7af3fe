import type { ControllerKind } from './scenario.ts';

/** A policy, or the lower bound: anything that has a response time. */
export type Contender = ControllerKind | 'bound';

export const CONTENDER_NAMES: Record<Contender, string> = {
  none: 'No adaptation',
  flux: 'Flux',
  replication: 'Replication',
  dht: 'DHT-inspired',
  lqr: 'LQR',
  payback: 'Payback',
  'best-fixed': 'Best fixed split',
  clairvoyant: 'Clairvoyant',
  bound: 'Lower bound',
};
