import { FieldError } from '../core/field-error.ts';
import type { Job } from '../core/job.ts';
import { type Lab, type Metrics, measure } from '../labs/lab.ts';
import { readScenario } from '../scenario/read.ts';
import type { Task } from './task.ts';
import { checkLocks, judge, refusal, trials, type Verdict } from './verdict.ts';

/** Runs a task's trials and judges them. A scenario that is invalid or cannot be run fails, with its fault as the reason. */
export function* check(lab: Lab, task: Task, input: unknown): Job<Verdict> {
  try {
    const scenario = readScenario(lab, input);
    const refused = checkLocks(task, scenario);
    if (refused) return refused;
    const scenarios = trials(task, scenario);
    const runs: Metrics[] = [];
    for (const trial of scenarios) {
      const job = measure(lab, trial);
      let step = job.next();
      for (; !step.done; step = job.next()) yield { done: (runs.length + step.value.done) / scenarios.length };
      runs.push(step.value);
    }
    return judge(lab, task, runs);
  } catch (error) {
    if (error instanceof FieldError) return refusal(error.message);
    throw error;
  }
}
