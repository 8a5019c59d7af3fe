import { useMemo } from 'react';
import { FieldError } from '../../core/field-error.ts';
import type { LabSpec, Metrics, Scenario } from '../../labs/lab.ts';
import { readScenario } from '../../scenario/read.ts';
import { useSweep } from '../../workbench/jobs.ts';
import { useView } from '../../workbench/store.ts';
import { spread } from '../../worker/pool.ts';
import type { Fault, Outcome } from '../../worker/protocol.ts';
import { type Checker, MAX_CHECK_SECONDS, TOO_SLOW } from '../marking.ts';
import type { Task } from '../task.ts';
import { checkLocks, judge, refusal, trials, type Verdict } from '../verdict.ts';

function verdictOn(spec: LabSpec, task: Task, runs: unknown[], faults: (Fault | undefined)[]): Verdict {
  const fault = faults.find(Boolean);
  return fault ? refusal(new FieldError(fault.path, fault.reason).message) : judge(spec, task, runs as Metrics[]);
}

export interface LiveVerdict {
  /** The last one stays until the next arrives, so that the figures follow a slider without flickering. */
  verdict?: Verdict;
  /** Whether it is the verdict on the scenario now given. */
  current: boolean;
}

/** How a scenario does on a task's goals, whatever the locks say. */
export function useVerdict(task: Task, scenario: Scenario): LiveVerdict {
  const { spec } = useView();
  const { values, faults, done, running } = useSweep(useMemo(() => trials(task, scenario), [task, scenario]));
  return { verdict: done === 1 ? verdictOn(spec, task, values, faults) : undefined, current: !running };
}

/** Checks answers on the worker pool, until `cancel` fires. */
export function poolChecker(spec: LabSpec, cancel: AbortSignal): Checker {
  return async (task, input) => {
    let scenario: Scenario;
    try {
      scenario = readScenario(spec, input);
    } catch (error) {
      return refusal((error as Error).message);
    }
    const refused = checkLocks(task, scenario);
    if (refused) return refused;
    const signal = AbortSignal.any([cancel, AbortSignal.timeout(1000 * MAX_CHECK_SECONDS)]);
    const outcomes: Outcome[] = [];
    await spread({ lab: spec.id, job: 'measure', inputs: trials(task, scenario) }, signal, (first, batch) => {
      for (const [offset, outcome] of batch.entries()) outcomes[first + offset] = outcome;
    });
    if (signal.aborted) return refusal(TOO_SLOW);
    return verdictOn(
      spec,
      task,
      outcomes.map(({ value }) => value),
      outcomes.map(({ fault }) => fault),
    );
  };
}
