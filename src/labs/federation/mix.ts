import type { Plan } from './plans.ts';

/** Below this share a plan that is no longer chosen gets no more traffic. */
const NEGLIGIBLE = 1e-3;

interface Entry {
  plan: Plan;
  share: number;
  /** The queries that it is owed. */
  credit: number;
  /** Used while steering: whether it is in the group, and its next share before shares are scaled to add up to 1. */
  chosen: boolean;
  target: number;
}

/** How one class splits its queries among plans. */
export class Mix {
  private entries: Entry[] = [];
  private readonly byPlan = new Map<Plan, Entry>();

  /**
   * mix <- (1 - gain) mix + gain (an even split over the group), after dropping plans that cannot be used.
   * Returns the share of the traffic that moved.
   */
  steer(group: Plan[], gain: number, usable: (plan: Plan) => boolean): number {
    const isFirst = this.entries.length === 0;
    for (const plan of group) {
      const entry = this.byPlan.get(plan) ?? this.add(plan);
      entry.chosen = true;
    }

    const kept: Entry[] = [];
    let total = 0;
    let credit = 0;
    for (const entry of this.entries) {
      const remaining = usable(entry.plan) ? (1 - gain) * entry.share : 0;
      entry.target = remaining + (entry.chosen ? gain / group.length : 0);
      if (entry.chosen || entry.target >= NEGLIGIBLE) {
        kept.push(entry);
        total += entry.target;
        credit += entry.credit;
      } else this.byPlan.delete(entry.plan);
    }
    this.entries = kept;

    let moved = 0;
    for (const entry of kept) {
      moved += Math.max(0, entry.target / total - entry.share);
      entry.share = entry.target / total;
      entry.credit -= credit / kept.length;
      entry.chosen = false;
    }
    return isFirst ? 0 : moved;
  }

  private add(plan: Plan): Entry {
    const entry = { plan, share: 0, credit: 0, chosen: false, target: 0 };
    this.entries.push(entry);
    this.byPlan.set(plan, entry);
    return entry;
  }

  /** Smooth weighted round robin: with even shares the plans simply take turns. */
  next(): Plan {
    let owed = this.entries[0];
    for (const entry of this.entries) {
      entry.credit += entry.share;
      if (entry.credit > owed.credit) owed = entry;
    }
    owed.credit -= 1;
    return owed.plan;
  }

  /** The share of this class's fragments that goes to each server. */
  serverShares(servers: number): number[] {
    const shares = new Array<number>(servers).fill(0);
    for (const { plan, share } of this.entries) {
      for (const { server } of plan.parts) shares[server] += share / plan.parts.length;
    }
    return shares;
  }
}
