import type { PolicyFactory } from '../policies/policy.ts';

/** From `step` on, every join takes this split. The first entry is at step 0, when there is no state to move. */
export type Schedule = { step: number; split: number[] }[];

/** Follows a schedule, and pays for its moves like any other policy. */
export function follow(schedule: Schedule): PolicyFactory {
  return (query) => {
    let due = 0;
    const applied = query.joins.map(() => 0);
    for (const join of query.joins) join.reassign(schedule[0].split);
    if (schedule.length === 1) return {};
    return {
      observe() {
        while (due + 1 < schedule.length && schedule[due + 1].step <= query.steps) due++;
        // A join that has not begun has no state, so it follows for nothing.
        for (let index = query.phaseIndex + 1; index < applied.length; index++) {
          if (applied[index] !== due) query.joins[index].reassign(schedule[due].split);
          applied[index] = due;
        }
      },
      decide(join) {
        if (applied[join.index] === due) return;
        applied[join.index] = due;
        return schedule[due].split;
      },
    };
  };
}
