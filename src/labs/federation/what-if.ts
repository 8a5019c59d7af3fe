import { greatest, least, range } from 'd3-array';
import { indexOfName, LIMITS, type Placement, planCounts } from './limits.ts';
import { assembler, type Beliefs, type Part, partCost, partsOn, planCost } from './plans.ts';
import type { FederationScenario, Query } from './scenario.ts';

export interface Copy {
  table: number;
  server: number;
}

/** A copy, with its fragment's calibrated cost plus the merge. */
export type WhatIf = Copy & { cost: number };

export interface Proposal {
  /** The copies that together meet the goal. Empty if none would. */
  copies: Copy[];
  considered: WhatIf[];
  /** A copy was passed over because it would give some query too many plans. */
  atPlanLimit: boolean;
}

export const withCopies = (placement: Placement, copies: Copy[]): Placement =>
  copies.reduce(
    (held, { table, server }) => (held[table].includes(server) ? held : held.with(table, [...held[table], server])),
    placement,
  );

/**
 * Starts from each fragment's best live replica and, slowest fragment first, copies data until the plan fits the
 * budget. Best match applies here too: of the servers that would do, it takes the costliest.
 */
export function proposeCopies(
  scenario: FederationScenario,
  query: Query,
  budget: number,
  placement: Placement,
  beliefs: Beliefs,
): Proposal {
  const costOf = (part: Part) => (beliefs.up[part.server] ? partCost(part, beliefs) : Number.MAX_VALUE);
  const assemble = assembler(scenario, query);
  const bestPart = (fragment: number, server: number) =>
    least(partsOn(scenario, query.fragments[fragment], server), costOf) as Part;
  const parts = query.fragments.map(({ table }, fragment) => {
    const replicas = placement[indexOfName(scenario.tables, table)].map((server) => bestPart(fragment, server));
    return least(replicas, costOf) as Part;
  });
  const fits = () => parts.every(({ server }) => beliefs.up[server]) && planCost(assemble(parts), beliefs) <= budget;

  const proposal: Proposal = { copies: [], considered: [], atPlanLimit: false };
  for (const fragment of range(parts.length).sort((a, b) => costOf(parts[b]) - costOf(parts[a]))) {
    if (fits()) break;
    const { table } = parts[fragment];
    const candidates = range(scenario.servers.length)
      .filter((server) => beliefs.up[server] && !placement[table].includes(server))
      .map((server) => {
        const part = bestPart(fragment, server);
        const { merge } = assemble(parts.with(fragment, part));
        return { table, server, cost: costOf(part) + merge * beliefs.integratorFactor };
      });
    proposal.considered.push(...candidates);

    const fastEnough = candidates.filter(({ cost }) => cost <= budget);
    const proposed = withCopies(placement, proposal.copies);
    const allowed = fastEnough.filter((copy) =>
      planCounts(scenario, withCopies(proposed, [copy])).every((count) => count <= LIMITS.plans),
    );
    proposal.atPlanLimit ||= allowed.length < fastEnough.length;
    const match = greatest(allowed, ({ cost }: WhatIf) => cost);
    if (!match) break;
    parts[fragment] = bestPart(fragment, match.server);
    proposal.copies.push({ table, server: match.server });
  }
  return fits() ? proposal : { ...proposal, copies: [] };
}
