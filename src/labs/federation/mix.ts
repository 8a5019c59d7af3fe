import { sum } from 'd3-array';
import type { Plan } from './plans.ts';

/** Below this share a plan that is no longer chosen gets no more traffic. */
const NEGLIGIBLE = 1e-3;

interface Entry {
  plan: Plan;
  share: number;
  /** The queries that it is owed. */
  credit: number;
}

/** How one class splits its queries among plans. */
export class Mix {
  private entries: Entry[] = [];

  /**
   * mix <- (1 - gain) mix + gain (an even split over the group), after dropping plans that cannot be used.
   * Returns the share of the traffic that moved.
   */
  steer(group: Plan[], gain: number, usable: (plan: Plan) => boolean): number {
    const before = new Map(this.entries.map(({ plan, share }) => [plan, share]));
    const chosen = new Set(group);
    const newcomers = group.filter((plan) => !before.has(plan)).map((plan) => ({ plan, share: 0, credit: 0 }));
    const entries = [...this.entries, ...newcomers];
    for (const entry of entries) {
      const remaining = usable(entry.plan) ? (1 - gain) * entry.share : 0;
      entry.share = remaining + (chosen.has(entry.plan) ? gain / group.length : 0);
    }
    this.entries = entries.filter(({ plan, share }) => share >= NEGLIGIBLE || chosen.has(plan));
    const total = sum(this.entries, ({ share }) => share);
    const meanCredit = sum(this.entries, ({ credit }) => credit) / this.entries.length;
    for (const entry of this.entries) {
      entry.share /= total;
      entry.credit -= meanCredit;
    }
    if (before.size === 0) return 0;
    return sum(this.entries, ({ plan, share }) => Math.max(0, share - (before.get(plan) ?? 0)));
  }

  /** Smooth weighted round robin: with even shares the plans simply take turns. */
  next(): Plan {
    let [owed] = this.entries;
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
