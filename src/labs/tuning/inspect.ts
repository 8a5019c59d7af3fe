// The arithmetic inside a run. It is worked out again on demand, since K alone would take P^2 numbers a step.
import { FieldError } from '../../core/field-error.ts';
import type { Job, Pausable } from '../../core/job.ts';
import { gainOf, largestChange } from './controllers/controller.ts';
import { MAX_DETAILED_MACHINES } from './limits.ts';
import { Loop } from './loop.ts';
import { newSeries } from './recording.ts';
import type { Inspection, Internals, StepQuery } from './result.ts';
import type { TuningScenario } from './scenario.ts';
import { drive } from './simulate.ts';

function detailedLoop(scenario: TuningScenario): Loop {
  if (scenario.machines.length <= MAX_DETAILED_MACHINES) return new Loop(scenario);
  throw new FieldError(
    'machines',
    `poles and the inside of a step are shown for up to ${MAX_DETAILED_MACHINES} machines`,
  );
}

/** The loop just after the step asked for. */
export function* replay({ scenario, step }: StepQuery): Pausable<Loop> {
  const loop = detailedLoop(scenario);
  yield* drive(loop, step >= 1 ? Math.min(Math.floor(step) + 1, scenario.steps) : 1);
  return loop;
}

export function* inspect(query: StepQuery): Job<Inspection> {
  const loop = yield* replay(query);
  const { seen } = loop;
  const { decision, law } = loop.controller;
  return {
    step: loop.step,
    load: [...loop.load],
    allocation: [...loop.allocation],
    completionTime: [...loop.completionTime],
    measured: seen && { ...seen, load: [...seen.load], completionTime: [...seen.completionTime] },
    error: seen ? [...decision.error] : [],
    accumulatedError: seen ? [...decision.accumulatedError] : [],
    gain: seen && law ? gainOf(law, loop.designLoads()) : null,
    base: seen ? [...decision.base] : [],
    requested: [...decision.requested],
    constrained: [...decision.constrained],
    clipped: decision.clipped,
    held: seen ? decision.held : 'no-measurement',
    applied: [...loop.ordered],
  };
}

export function* internals(scenario: TuningScenario): Job<Internals> {
  const { steps } = scenario;
  const loop = detailedLoop(scenario);
  const { decision, law } = loop.controller;
  const N = decision.error.length;
  const error = newSeries(N, steps);
  const accumulatedError = newSeries(decision.accumulatedError.length, steps);
  const gain = newSeries(N, steps);
  if (!law) return { error, accumulatedError, gain };

  const designedFor = new Float64Array(loop.load.length);
  let diagonal: number[] = [];
  // Forming K costs as much as N steps.
  loop.pace = Math.ceil(loop.pace / N);
  yield* drive(loop, steps, () => {
    const loads = loop.designLoads();
    if (largestChange(designedFor, loads) > 0) diagonal = law.matrix(loads).map((row, i) => law.onError * row[i]);
    designedFor.set(loads);
    for (const [i, row] of error.entries()) row[loop.step] = decision.error[i];
    for (const [i, row] of accumulatedError.entries()) row[loop.step] = decision.accumulatedError[i];
    for (const [i, row] of gain.entries()) row[loop.step] = diagonal[i];
  });
  return { error, accumulatedError, gain };
}
