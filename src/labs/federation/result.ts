import type { Advice } from './advisor.ts';
import type { Plan } from './plans.ts';

/** Indexed `[item][cycle]`. */
export type Rows = Float64Array[];

/** What happened in each cycle. Levels and beliefs are as at its end, before the next calibration. */
export interface Series {
  /** For each class, of the queries that arrived in the cycle. */
  arrivals: Rows;
  answered: Rows;
  failed: Rows;
  totalResponse: Rows;
  goal: Rows;
  moved: Rows;
  misses: Rows;
  /** `[class][server][cycle]`: the share of the class's fragments that is routed to the server. */
  share: Float32Array[][];
  /** For each server, and last the integrator. Demand is the work sent over the work it could do. */
  demand: Rows;
  busy: Rows;
  waiting: Rows;
  load: Rows;
  factor: Rows;
  /** For each server. Flags are 0 or 1. */
  reliability: Rows;
  believedUp: Rows;
  enabled: Rows;
  /** For each query: how many of its plans exist yet, and its arrivals in the cycle before. */
  planCount: Rows;
  calls: Rows;
}

/** One class after the warm-up. Means are end to end, over answered queries. */
export interface ClassSummary {
  answered: number;
  failed: number;
  meanResponse: number | null;
  /** The mean of response over goal, which allows for a goal that changes. */
  goalUsed: number | null;
}

export type FederationMetrics = {
  goalsMet: number;
  goalsMissed: number;
  meanResponse: number | null;
  worstGoalUsed: number | null;
  withinGoal: number | null;
  failedShare: number;
  failed: number;
  moved: number;
  peakDemand: number;
  overloaded: boolean;
  adviceGiven: number;
  firstAdvice: number | null;
  copies: number;
  queries: number;
};

export interface FederationResult {
  metrics: FederationMetrics;
  names: { classes: string[]; servers: string[] };
  /** When each finished cycle ended. */
  time: Float64Array;
  series: Series;
  classes: ClassSummary[];
  /** The queues that grow without end, as indexes into `series.demand`. */
  overloads: { site: number; demand: number }[];
  /** For each query, in the order in which they became possible. */
  plans: Plan[][];
  advice: Advice[];
}

/** A class's mean response in each cycle; NaN, drawn as a gap, where nothing was answered. */
export const meanResponses = ({ totalResponse, answered }: Series, serviceClass: number): Float64Array =>
  totalResponse[serviceClass].map((total, cycle) => total / answered[serviceClass][cycle]);
