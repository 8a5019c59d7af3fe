// What the lab's jobs return. Types only, so that the page can use them without loading the simulation.
import type { TuningScenario } from './scenario.ts';

/** Unsolvable weights give no result: they throw a FieldError under `controller.Q` or `controller.R`. */
export type Verdict = 'settles' | 'converging' | 'rings' | 'limit-cycle' | 'starves' | 'tracking' | 'unbalanced';

/** Defined in metrics-info.ts. */
export type TuningMetrics = {
  verdict: Verdict;
  settlingTime: number | null;
  overshoot: number;
  steadyError: number;
  timeBalanced: number;
  meanImbalance: number;
  workMoved: number;
  totalTime: number;
  cost: number | null;
  stateCost: number | null;
  inputCost: number | null;
  clippedSteps: number;
  sumNotOneSteps: number;
};

export interface TuningResult {
  /** The steps in the whole run. A partial result's arrays are shorter. */
  steps: number;
  /** True values, never measured ones, each indexed [machine][step]. */
  series: { load: Float64Array[]; allocation: Float64Array[]; completionTime: Float64Array[] };
  perStep: {
    /** When every machine would finish under perfect balance. A machine's ideal share is this over its load. */
    balancedTime: Float64Array;
    meanTime: Float64Array;
    /** (latest - earliest) / mean completion time. */
    imbalance: Float64Array;
    /** 1 where the step's shares come from a request that had to be cut to fit. */
    clipped: Uint8Array;
    /** 1 where the step's shares do not sum to 1. */
    sumNotOne: Uint8Array;
  };
  metrics: TuningMetrics;
  /** The last step's K, for controllers that have one. A getter: K is formed when first read. */
  readonly gain?: number[][];
}

/** The `watch` job's result. */
export interface WatchedResult extends Omit<TuningResult, 'gain'> {
  /** The last step's K. Null in partial results, for controllers without one, and past 64 machines. */
  shownGain: number[][] | null;
}

/** The input of the `poles` and `inspect` jobs. A step past the end means the last one. */
export interface StepQuery {
  scenario: TuningScenario;
  step: number;
}

export interface Pole {
  re: number;
  im: number;
}

export interface PoleSet {
  /** The poles of the model that the gain was designed on. Empty for `pi`, which has no model. */
  design: Pole[];
  /** The poles of the real loop near balance, delay included. Empty for `lqr-normalized`, which has no such point. */
  real: Pole[];
}

/** The `poles` job's result; it gives null for a controller without feedback. */
export interface PoleMap extends PoleSet {
  /** For an LQR, the poles as R rises. A diagonal or full R is scaled as a whole, and `R` is its mean diagonal entry. */
  path: (PoleSet & { R: number })[];
  /** For the paper's two models (Prop. 7.1). `stuck` lists the design poles that no gain can move. */
  controllability: { rank: number; states: number; stuck: Pole[] } | null;
}

/** Why a step's decision moved nothing. */
export type Hold = 'no-measurement' | 'settling' | 'dead-band' | 'paying-off' | 'no-positive-request' | 'no-control';

/**
 * The `inspect` job's result: step k, and the decision that sets the shares of step k + 1.
 * Where there is a gain, requested = base - K [error; accumulatedError] on the first K.length machines.
 */
export interface Inspection {
  step: number;
  load: number[];
  /** The shares that really ran, disturbance included. */
  allocation: number[];
  completionTime: number[];
  /** What the controller saw. Null until the first delayed measurement arrives. */
  measured: {
    step: number;
    load: number[];
    completionTime: number[];
    mean: number;
    /** A move was being held back, so these are the times that the controller's own proposal would have given. */
    predicted: boolean;
  } | null;
  /** e, for the machines that the controller watches. Empty without feedback. */
  error: number[];
  /** eI before this step's error is added. Empty if the controller keeps none. */
  accumulatedError: number[];
  gain: number[][] | null;
  /** Zeros for the paper's LQR, u(0) for `pi` and `pole-placement`, the present shares for `lqr-incremental`. */
  base: number[];
  /** For all machines. Where the last machine takes the remainder, its entry is 1 minus the others. */
  requested: number[];
  /** The request made to fit: clipped, normalized or projected. */
  constrained: number[];
  clipped: boolean;
  held: Hold | null;
  /** The shares ordered for the next step. */
  applied: number[];
}

/** The `internals` job's result. Each list is indexed [row][step], and is empty if the controller has no such thing. */
export interface Internals {
  error: Float64Array[];
  accumulatedError: Float64Array[];
  /** K's diagonal: the gain from each machine's error to its own share. */
  gain: Float64Array[];
}
