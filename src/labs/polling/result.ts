/** y(k) = a1 y(k-1) + a2 y(k-2) + b1 u(k) + b2 u(k-1) + d, where u(k) is the interval that produced y(k). */
export interface ArxModel {
  a1: number;
  a2: number;
  b1: number;
  b2: number;
  d: number;
}

/** Why a fit was not used. */
export type Rejection = 'singular' | 'unstable' | 'wrong-sign' | 'not-stabilizable';

/** One attempt to fit a model and design a gain from it. */
export interface Fit {
  /** The first and last poll of the window. */
  first: number;
  last: number;
  model: ArxModel | null;
  /** One number for proportional control and two for the LQR; empty when rejected. */
  gain: number[];
  rejection: Rejection | null;
}

/** One entry for each poll. Poll 0 fills the cache at time 0; no interval leads to it, so its other entries are 0. */
export interface Polls<Column> {
  time: Column;
  /** The interval that ended at this poll. */
  ttr: Column;
  /** The interval that the method asked for, rounded, before limits. */
  requested: Column;
  /** The upper limit on this interval, or 0 for a method that has none. */
  cap: Column;
  /** (|change| - c) / c */
  y: Column;
  /** The samples out of date from time 0 until this poll. */
  violated: Column;
}

export type PollingMetrics = {
  infidelity: number;
  overhead: number;
  timerInfidelity: number | null;
  timerRatio: number | null;
  clairvoyantOverhead: number;
  limitViolations: number;
  polls: number;
  samples: number;
  fitsAccepted: number;
  fitsRejected: number;
  detunings: number;
};

export interface PollingResult {
  metrics: PollingMetrics;
  coherency: number;
  /** The source's value at each sample. When polling by hand it stops at the latest poll. */
  trace: Float64Array;
  polls: Polls<Float64Array>;
  /** Until a first model is accepted there is a new attempt every few polls; of those only the latest is listed. */
  fits: Fit[];
  /** Fixed timers on the same trace, each averaged over all its starting phases. */
  frontier: { interval: number[]; infidelity: number[] };
}
