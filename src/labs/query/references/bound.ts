import { STEP_SECONDS } from '../../../core/step-length.ts';
import type { Contention } from '../contention.ts';
import { NO_ROWS, toSeconds } from '../execution.ts';
import type { Plan } from '../plan.ts';
import type { Task } from '../simulation.ts';

/**
 * The response time of one machine with the capacity of them all and a cache without limit. No policy can beat it.
 * `null` if even that does not finish within `maxSteps`.
 */
export function* lowerBound(plan: Plan, contention: Contention, maxSteps: number): Task<number | null> {
  let steps = 0;
  for (const { rows, cost, maxRate } of plan.phases) {
    let rowsLeft = rows;
    let backlog = 0;
    while (rowsLeft >= NO_ROWS || backlog > 1e-9) {
      if (steps === maxSteps) return null;
      const admitted = Math.min(rowsLeft, maxRate * STEP_SECONDS);
      rowsLeft -= admitted;
      backlog += admitted * cost;
      for (const load of contention.at(steps++)) backlog = Math.max(0, backlog - STEP_SECONDS / load);
      if (steps % 256 === 0) yield { done: steps / maxSteps };
    }
  }
  return toSeconds(steps);
}
