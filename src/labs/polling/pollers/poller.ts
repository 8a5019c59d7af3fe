import type { Fit, Polls } from '../result.ts';

/** What a run has done so far. Pollers read the polls, and record their own fits and detunings. */
export interface RunLog {
  polls: Polls<number[]>;
  fits: Fit[];
  fitsAccepted: number;
  fitsRejected: number;
  detunings: number;
  limitViolations: number;
  /** The samples covered so far, and how many of them were out of date. */
  samples: number;
  violated: number;
}

/** Called after poll `k`, with the cap now in force. Returns the time to the next refresh, in samples, before limits. */
export type Poller = (k: number, cap: number) => number;

export function limit(ttr: number, cap: number): number {
  return Math.min(Math.max(ttr, 1), cap);
}
