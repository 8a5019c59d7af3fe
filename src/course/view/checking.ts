import { useMemo } from 'react';
import { FieldError } from '../../core/field-error.ts';
import type { LabSpec, Metrics, Scenario } from '../../labs/lab.ts';
import { readScenario } from '../../scenario/read.ts';
import { useSweep } from '../../workbench/jobs.ts';
import { useLive } from '../../workbench/live.ts';
import { useScenario, useView } from '../../workbench/store.ts';
import { runOnPool } from '../../worker/pool.ts';
import type { Fault } from '../../worker/protocol.ts';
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
  /** Whether it is the verdict on the scenario now on screen. */
  current: boolean;
}

/** How the scenario on screen does on a task's goals, whatever the locks say. */
export function useVerdict(task: Task): LiveVerdict {
  const { spec } = useView();
  const scenario = useScenario();
  const { run, status, fault } = useLive();
  const seeded = task.seeds.length > 0;
  const sweep = useSweep(useMemo(() => (seeded ? trials(task, scenario) : null), [seeded, task, scenario]));
  if (seeded) {
    const verdict = sweep.done === 1 ? verdictOn(spec, task, sweep.values, sweep.faults) : undefined;
    return { verdict, current: !sweep.running };
  }
  // The run on the charts is the only trial, so nothing more needs running.
  if (fault) return { verdict: verdictOn(spec, task, [], [fault]), current: false };
  if (!run || status !== 'done') return { current: false };
  return { verdict: judge(spec, task, [run.result.metrics]), current: run.scenario === scenario };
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
    const outcomes = await runOnPool({ lab: spec.id, job: 'measure', inputs: trials(task, scenario) }, { signal });
    if (signal.aborted) return refusal(TOO_SLOW);
    // A fault with no path is a worker's, not the student's, and must leave the answer unmarked.
    const failure = outcomes.find(({ fault }) => fault?.path === '')?.fault;
    if (failure) throw new Error(failure.reason);
    return verdictOn(
      spec,
      task,
      outcomes.map(({ value }) => value),
      outcomes.map(({ fault }) => fault),
    );
  };
}
