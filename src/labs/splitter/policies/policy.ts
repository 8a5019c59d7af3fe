/** What the splitter itself can measure between two decisions, for each connection. */
export interface Reading {
  /** b, the share of the time spent blocked. */
  blockingRate: Float64Array;
  /** Tuples sent a second. */
  throughput: Float64Array;
  /** The number of waits. */
  blocks: Float64Array;
  /** Seconds since the last decision. A wait that crosses a period's end delays the next. */
  elapsed: number;
}

/** Straight lines through the origin and these points, by rising weight. */
export interface Curve {
  weights: number[];
  rates: number[];
}

/** What a policy has learnt, for drawing. Valid until its next update. */
export interface Beliefs {
  /** Each connection's remembered blocking rates, and the F that Fox's algorithm was given for it. */
  points?: Curve[];
  curves?: Curve[];
  /** Each worker's estimated speed. */
  speeds?: number[];
}

export interface Policy {
  /** Whole numbers, each at least 1. */
  weights: number[];
  /** Sets `weights` for the next period. Only the oracle may look at `trueSpeeds`. */
  update?(reading: Reading, trueSpeeds: number[]): void;
  /** For each connection, the first member of its cluster. */
  clusters?: number[];
  beliefs?(): Beliefs;
}
