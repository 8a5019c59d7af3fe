import { type Beliefs, type Part, type Plan, planCost } from './plans.ts';
import type { Controller } from './scenario.ts';

export interface Costed {
  plan: Plan;
  cost: number;
}

/** Why a plan is out of the running for every class. */
export type Dropped = Costed & ({ why: 'down' | 'excluded'; server: number } | { why: 'eliminated'; by: Plan });

export interface Ranking {
  /** Cheapest first. Empty only when every plan needs a server that is down. */
  kept: Costed[];
  dropped: Dropped[];
}

export interface Choice {
  rule: 'cheapest' | 'light-workload' | 'near-cheapest' | 'best-match' | 'all-down';
  /** The plans that take turns, led by the one that the rule picked. */
  group: Costed[];
}

/** The first of a plan's servers that is in a set. There must be one. */
const firstIn = (plan: Plan, set: number): number =>
  (plan.parts.find(({ server }) => set & (1 << server)) as Part).server;

/** Costs a query's plans, and drops those on servers that are down or very costly and all but one for each server set. */
export function rankPlans(plans: Plan[], beliefs: Beliefs, { excludeAbove }: Controller): Ranking {
  let down = 0;
  let costly = 0;
  for (let server = 0; server < beliefs.up.length; server++) {
    if (!beliefs.up[server]) down |= 1 << server;
    if (beliefs.factor[server] * beliefs.reliability[server] > excludeAbove) costly |= 1 << server;
  }
  // A very costly server is still better than none.
  const excluded = plans.some(({ serverSet }) => !(serverSet & (down | costly))) ? costly : 0;

  const ranking: Ranking = { kept: [], dropped: [] };
  const cheapestOn = new Map<number, Plan>();
  const byCost = plans.map((plan) => ({ plan, cost: planCost(plan, beliefs) })).sort((a, b) => a.cost - b.cost);
  for (const costed of byCost) {
    const { plan, cost } = costed;
    const rival = cheapestOn.get(plan.serverSet);
    if (!rival) cheapestOn.set(plan.serverSet, plan);
    if (rival) ranking.dropped.push({ plan, cost, why: 'eliminated', by: rival });
    else if (plan.serverSet & down) ranking.dropped.push({ plan, cost, why: 'down', server: firstIn(plan, down) });
    else if (plan.serverSet & excluded)
      ranking.dropped.push({ plan, cost, why: 'excluded', server: firstIn(plan, excluded) });
    else ranking.kept.push(costed);
  }
  return ranking;
}

export const withinBand = (dearer: Costed, cheaper: Costed, band: number): boolean =>
  dearer.cost <= (1 + band) * cheaper.cost;

/** Going down from the best match, each plan within the band that shares no server with those before it. */
function roundRobinGroup(kept: Costed[], best: number, band: number): Costed[] {
  const group: Costed[] = [];
  let used = 0;
  for (let index = best; index >= 0 && withinBand(kept[best], kept[index], band); index--) {
    if (used & kept[index].plan.serverSet) continue;
    used |= kept[index].plan.serverSet;
    group.push(kept[index]);
  }
  return group;
}

/**
 * The plans for one class. `budget` is its goal less the time in other tiers; `calls` counts the arrivals of its
 * query, from all classes, in the last cycle.
 */
export function choosePlans({ kept, dropped }: Ranking, budget: number, calls: number, controller: Controller): Choice {
  const { kind, band, threshold } = controller;
  const [cheapest] = kept;
  if (!cheapest) return { rule: 'all-down', group: [dropped[0]] };
  if (kind === 'static' || kind === 'cheapest') return { rule: 'cheapest', group: [cheapest] };
  if (cheapest.cost * calls < threshold) return { rule: 'light-workload', group: [cheapest] };

  // The costliest plan that meets the goal leaves the fast servers to the classes that need them.
  const best = kind === 'rotate' ? -1 : kept.findLastIndex(({ cost }) => cost <= budget);
  if (best >= 0) return { rule: 'best-match', group: roundRobinGroup(kept, best, band) };
  return { rule: 'near-cheapest', group: kept.filter((other) => withinBand(other, cheapest, band)) };
}
