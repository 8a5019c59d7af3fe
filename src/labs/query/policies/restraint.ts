import type { Execution } from '../execution.ts';
import type { Join } from '../join.ts';
import { doubles, total } from '../vectors.ts';

// Whole numbers of jobs often give a change of exactly 5%, which rounding must not decide.
const TOLERANCE = 1e-12;

/** The paper's view of load: shares that sum to 1, and a gate that shuts for any step in which one of them jumps. */
export class LoadGate {
  readonly shares: number[];
  open = true;
  private readonly limit: number;

  constructor(machines: number, limit: number) {
    this.shares = doubles(machines, 1 / machines);
    this.limit = limit;
  }

  observe(load: readonly number[]): void {
    const sum = total(load);
    this.open = true;
    for (let i = 0; i < load.length; i++) {
      const share = load[i] / sum;
      if (Math.abs(share - this.shares[i]) > this.limit * this.shares[i] + TOLERANCE) this.open = false;
      this.shares[i] = share;
    }
  }
}

export function leavesDeadBand(proposal: ArrayLike<number>, reference: ArrayLike<number>, width: number): boolean {
  // Even with no dead band, a change of nothing is not a move.
  const least = Math.max(width - TOLERANCE, TOLERANCE);
  for (let i = 0; i < proposal.length; i++) if (Math.abs(proposal[i] - reference[i]) >= least) return true;
  return false;
}

/** Flux's hold-off: after a move, a join runs for at least as long as the move took. */
export function isResting(join: Join, query: Execution): boolean {
  return query.seconds < join.restUntil - 1e-9;
}
