import type { TableName } from './queries.ts';

/** Times are in seconds. A run that reaches its step cap has no response time. */
export type QueryMetrics = {
  responseTime: number | null;
  finished: boolean;
  foresight: boolean;
  improvement: number | null;
  baselineTime: number | null;
  lowerBound: number | null;
  moves: number;
  timeSuspended: number;
  tuplesMoved: number;
};

/** Indexed [machine][step]. */
export type MachineSeries = Float64Array[];

export interface QueryResult {
  metrics: QueryMetrics;
  steps: number;
  series: {
    load: MachineSeries;
    /** The shares of each step spent on the query and on moving state. The rest is waiting. */
    working: MachineSeries;
    moving: MachineSeries;
    /** The share of the query's work done by the end of each step. */
    progress: Float64Array;
  };
  /** Each join's allocation during each step, its tuples stored after it, and what the LQR then proposed. */
  joins: { allocation: MachineSeries; stored: Float64Array; proposal?: MachineSeries }[];
  /** The scans that have begun, and the step at which each did. */
  phases: { table: TableName; step: number }[];
  /** Progress on the same loads with no adaptation. */
  baselineProgress: Float64Array;
}
