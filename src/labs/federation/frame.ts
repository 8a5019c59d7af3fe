import { indexOfName } from './limits.ts';
import type { Beliefs, Plan } from './plans.ts';
import type { FederationResult } from './result.ts';
import { type Choice, choosePlans, type Ranking, rankPlans } from './routing.ts';
import type { FederationScenario } from './scenario.ts';

export interface ClassFrame {
  query: number;
  goal: number;
  /** The goal less the time in other tiers. */
  budget: number;
  choice: Choice;
}

/** What the controller believed and decided in one cycle. */
export interface Frame {
  beliefs: Beliefs;
  queries: { plans: Plan[]; ranking: Ranking }[];
  classes: ClassFrame[];
}

/** A result keeps only the beliefs of each cycle. Applying the rules to them again recovers every decision. */
export function frameAt(scenario: FederationScenario, { series, plans }: FederationResult, cycle: number): Frame {
  const column = (rows: Float64Array[]) => rows.map((row) => row[cycle]);
  const factors = column(series.factor);
  const beliefs = {
    factor: factors.slice(0, -1),
    integratorFactor: factors[scenario.servers.length],
    reliability: column(series.reliability),
    up: column(series.believedUp).map(Boolean),
  };
  const queries = plans.map((all, query) => {
    const known = all.slice(0, series.planCount[query][cycle]);
    return { plans: known, ranking: rankPlans(known, beliefs, scenario.controller) };
  });
  const classes = scenario.classes.map((serviceClass, index) => {
    const query = indexOfName(scenario.queries, serviceClass.query);
    const goal = series.goal[index][cycle];
    const budget = goal - serviceClass.otherTiers;
    const choice = choosePlans(queries[query].ranking, budget, series.calls[query][cycle], scenario.controller);
    return { query, goal, budget, choice };
  });
  return { beliefs, queries, classes };
}

/** The cycle that a time falls in, or the last one that has finished. */
export const cycleAt = ({ controller }: FederationScenario, result: FederationResult, time: number): number =>
  Math.min(result.time.length - 1, Math.floor(time / controller.cycle + 1e-9));
