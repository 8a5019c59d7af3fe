import type { Loads, Weights } from '../../../core/gain/index.ts';
import type { Hold } from '../result.ts';

/** What the controller knows of one step. */
export interface Measurement {
  step: number;
  load: Float64Array;
  completionTime: Float64Array;
  mean: number;
  /** The times are those of a proposal that was being held back. */
  predicted: boolean;
}

/** The working of the latest decision, as `Inspection` describes it. Each decision overwrites the last. */
export interface Decision {
  error: Float64Array;
  accumulatedError: Float64Array;
  base: Float64Array;
  requested: Float64Array;
  constrained: Float64Array;
  clipped: boolean;
  held: Hold | null;
}

/** Near balance, the request is base - matrix (onError e + onAccumulated eI). */
export interface LinearLaw {
  matrix(loads: Loads): number[][];
  onError: number;
  /** Null where the shares themselves do the accumulating. */
  onAccumulated: number | null;
}

export interface Controller {
  decision: Decision;
  /** Fills in `decision` for the next step. `shares` are those in force. */
  decide(seen: Measurement, shares: Float64Array, step: number): void;
  law?: LinearLaw;
  weights?: Weights;
  /** The loads that the gain was designed for, if it does not follow the measured ones. */
  frozenLoads?: Float64Array;
  /** Roughly how many decisions fit in a millisecond, if that is not simply in proportion to the machines. */
  pace?: number;
}

export function newDecision(shares: Float64Array, errors = 0, accumulatedErrors = 0): Decision {
  return {
    error: new Float64Array(errors),
    accumulatedError: new Float64Array(accumulatedErrors),
    base: new Float64Array(errors),
    requested: shares.slice(),
    constrained: shares.slice(),
    clipped: false,
    held: null,
  };
}

/** Records e and eI, and adds e to `total`, which is then the next step's eI. */
export function accumulate(seen: Measurement, { error, accumulatedError }: Decision, total: Float64Array): void {
  for (let i = 0; i < error.length; i++) {
    error[i] = seen.completionTime[i] - seen.mean;
    accumulatedError[i] = total[i];
    total[i] += error[i];
  }
}

export function largestChange(from: Float64Array, to: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < from.length; i++) largest = Math.max(largest, Math.abs(to[i] - from[i]));
  return largest;
}

/** K, with u = base - Kx. */
export function gainOf({ matrix, onError, onAccumulated }: LinearLaw, loads: Loads): number[][] {
  const rows = matrix(loads);
  if (onAccumulated === null) return rows;
  return rows.map((row) => row.map((entry) => onError * entry).concat(row.map((entry) => onAccumulated * entry)));
}
