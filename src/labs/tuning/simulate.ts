import { type Job, mapJob, type Progress } from '../../core/job.ts';
import { gainOf } from './controllers/controller.ts';
import { MAX_DETAILED_MACHINES } from './limits.ts';
import { Loop } from './loop.ts';
import { firstSteps, newRecording, record } from './recording.ts';
import type { TuningMetrics, TuningResult, WatchedResult } from './result.ts';
import type { TuningScenario } from './scenario.ts';
import { Score } from './score.ts';

function advanceBatch(loop: Loop, steps: number, afterStep: () => void): void {
  const end = Math.min(steps, loop.step + 1 + loop.pace);
  while (loop.step + 1 < end) {
    loop.advance();
    afterStep();
  }
}

/** Advances the loop until it has run `steps` steps, pausing every millisecond or so. */
export function* drive<T = never>(
  loop: Loop,
  steps: number,
  afterStep: () => void = () => {},
  partial?: () => T,
): Generator<Progress<T>, void, void> {
  for (;;) {
    advanceBatch(loop, steps, afterStep);
    if (loop.step + 1 >= steps) return;
    yield { done: (loop.step + 1) / steps, partial };
  }
}

export function* simulate(scenario: TuningScenario): Job<TuningResult> {
  const loop = new Loop(scenario);
  const score = new Score(scenario, loop);
  const recording = newRecording(scenario.machines.length, scenario.steps);
  const afterStep = (): void => {
    score.observe();
    record(recording, loop, score);
  };
  const partial = (): TuningResult => ({ ...firstSteps(recording, loop.step + 1), metrics: score.soFar() });
  yield* drive(loop, scenario.steps, afterStep, partial);

  const loads = loop.designLoads().slice();
  const result = { ...recording, metrics: yield* score.conclude() };
  const { law } = loop.controller;
  if (!law) return result;
  let gain: number[][] | undefined;
  return Object.defineProperty(result, 'gain', { enumerable: true, get: () => (gain ??= gainOf(law, loads)) });
}

/** The metrics of `simulate`, without its series. */
export function* measure(scenario: TuningScenario): Job<TuningMetrics> {
  const loop = new Loop(scenario);
  const score = new Score(scenario, loop);
  yield* drive(loop, scenario.steps, () => score.observe());
  return yield* score.conclude();
}

/** `simulate` for the page, which cannot read a getter from another thread. */
export function watch(scenario: TuningScenario): Job<WatchedResult> {
  const showsGain = scenario.machines.length <= MAX_DETAILED_MACHINES;
  return mapJob(simulate(scenario), (result) => {
    const { steps, series, perStep, metrics } = result;
    return { steps, series, perStep, metrics, shownGain: (showsGain && result.gain) || null };
  });
}
