import { finish, type Job } from '../../../core/job.ts';
import { Contention } from '../contention.ts';
import { launch } from '../launch.ts';
import { planQuery } from '../plan.ts';
import { lowerBound } from '../references/bound.ts';
import { type QueryScenario, withController } from '../scenario.ts';
import type { Task } from '../simulation.ts';
import { foldStudy, type SeriesResult } from './fold.ts';
import { type Study, type Trial, type TrialTimes, trialsOf } from './study.ts';

function* responseTime(scenario: QueryScenario, contention: Contention): Task<number | null> {
  const simulation = yield* launch(scenario, contention);
  return (yield* simulation.run(scenario.maxSteps)).responseTime;
}

/** All contenders face the same loads. */
export function* runTrial({ scenario, contenders, seeds }: Trial): Job<TrialTimes> {
  const timers = contenders.map((contender) => {
    if (contender === 'bound') return (loads: Contention) => lowerBound(planQuery(scenario), loads, scenario.maxSteps);
    const rival = withController(scenario, contender);
    return (loads: Contention) => responseTime(rival, loads);
  });
  const times: TrialTimes = contenders.map(() => []);
  for (let offset = 0; offset < seeds; offset++) {
    const contention = new Contention({ ...scenario, seed: scenario.seed + offset });
    for (const [index, timer] of timers.entries()) times[index].push(yield* timer(contention));
    yield { done: (offset + 1) / seeds };
  }
  return times;
}

/** A whole study on this thread. */
export function runStudy(study: Study, firstSeed = 1): SeriesResult[] {
  const times = trialsOf(study).map(({ scenario, ...trial }) =>
    finish(runTrial({ ...trial, scenario: { ...scenario, seed: scenario.seed - 1 + firstSeed } })),
  );
  return foldStudy(study, times);
}
