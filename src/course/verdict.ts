import type { LabSpec, Metrics, Scenario } from '../labs/lab.ts';
import { describeGoal, describeResult, type GoalResult, judgeGoal } from './goals.ts';
import { describeLockedChange, lockedChanges } from './locks.ts';
import type { Task } from './task.ts';

// Checking has no simulation in it, so the page can run a task's trials in workers and judge them itself.

export interface Verdict {
  passed: boolean;
  /** Why not: each locked value that was changed and each goal that was missed. */
  reasons: string[];
  /** One for each of the task's goals; empty if the scenario could not be run. */
  goals: GoalResult[];
}

const MAX_NAMED_CHANGES = 5;

export function refusal(...reasons: string[]): Verdict {
  return { passed: false, reasons, goals: [] };
}

/** The refusal of a scenario that changes locked values. It need not be run, and may be too large to. */
export function checkLocks(task: Task, scenario: Scenario): Verdict | undefined {
  const paths = lockedChanges(task, scenario);
  if (paths.length === 0) return undefined;
  const named = paths.slice(0, MAX_NAMED_CHANGES).map((path) => describeLockedChange(task, scenario, path));
  const others = paths.length - named.length;
  return refusal(...named, ...(others > 0 ? [`and ${others} more`] : []));
}

/** The runs that decide a task. */
export function trials<S extends Scenario>(task: Task, scenario: S): S[] {
  return task.seeds.length > 0 ? task.seeds.map((seed) => ({ ...scenario, seed })) : [scenario];
}

/** The verdict on the metrics of a task's trials. */
export function judge(spec: LabSpec, task: Task, runs: Metrics[]): Verdict {
  const goals = task.goals.map((goal) => judgeGoal(goal, runs));
  const reasons = task.goals.flatMap((goal, i) =>
    goals[i].met ? [] : [`${describeGoal(goal, spec.metrics)} (got ${describeResult(goal, goals[i], spec.metrics)})`],
  );
  return { passed: reasons.length === 0, reasons, goals };
}
