import { FieldError } from '../../core/field-error.ts';
import { grouped } from '../../core/text/words.ts';
import { LIMITS } from './limits.ts';
import type { Copy, Proposal } from './what-if.ts';

export interface Advice extends Proposal {
  serviceClass: number;
  budget: number;
  at: number;
  /** When it was withdrawn or replaced, or its copies were ready. */
  until: number | null;
  executedAt: number | null;
}

/** Whether standing advice still does its job. Noise keeps reordering alike servers, and is no reason to replace it. */
function stillHolds({ copies, budget }: Advice, fresh: Proposal): boolean {
  const fits = (copy: Copy) =>
    fresh.considered.some(
      ({ table, server, cost }) => table === copy.table && server === copy.server && cost <= budget,
    );
  return copies.length === fresh.copies.length && copies.every(fits);
}

/** The data placement advisor's patience with jitter, and the life of each piece of advice. */
export class Advisor {
  readonly history: Advice[] = [];
  /** For each class, the cycles in a row that it has been in trouble. */
  readonly misses: number[];
  private readonly patience: number;
  private readonly standing = new Map<number, Advice>();
  private copying = false;
  private whatIfs = 0;

  constructor(classes: number, patience: number) {
    this.misses = new Array<number>(classes).fill(0);
    this.patience = patience;
  }

  /** Called each cycle for each class: with `trouble` if no plan meets its goal and its measured mean misses too. */
  review(serviceClass: number, now: number, trouble?: { budget: number; propose: () => Proposal }): void {
    if (this.copying) return;
    this.misses[serviceClass] = trouble ? this.misses[serviceClass] + 1 : 0;
    if (!trouble) this.withdraw(serviceClass, now);
    // Standing advice is reconsidered with the same patience.
    if (!trouble || this.misses[serviceClass] % this.patience !== 0) return;

    const proposal = trouble.propose();
    const current = this.standing.get(serviceClass);
    if (current?.budget === trouble.budget && stillHolds(current, proposal)) return;
    this.withdraw(serviceClass, now);
    const advice = { ...proposal, serviceClass, budget: trouble.budget, at: now, until: null, executedAt: null };
    this.standing.set(serviceClass, advice);
    this.history.push(advice);
    this.whatIfs += 1 + proposal.considered.length;
    if (this.whatIfs > LIMITS.whatIfs)
      throw new FieldError(
        'advisor.patience',
        `lets the advice change too often to keep (${grouped(this.history.length)} times); raise it, or use fewer cycles`,
      );
  }

  /** Takes up the oldest standing advice that names a copy. The rest assumed the old placement, so it lapses. */
  execute(now: number): Advice | undefined {
    const advice = [...this.standing.values()].find(({ copies }) => copies.length > 0);
    if (!advice) return undefined;
    this.standing.delete(advice.serviceClass);
    for (const serviceClass of this.standing.keys()) this.withdraw(serviceClass, now);
    this.misses.fill(0);
    this.copying = true;
    advice.executedAt = now;
    return advice;
  }

  finish(advice: Advice, now: number): void {
    advice.until = now;
    this.copying = false;
  }

  private withdraw(serviceClass: number, now: number): void {
    const advice = this.standing.get(serviceClass);
    if (advice) advice.until = now;
    this.standing.delete(serviceClass);
  }
}
