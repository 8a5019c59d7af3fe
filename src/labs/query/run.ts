import type { Job } from '../../core/job.ts';
import { Contention } from './contention.ts';
import type { Execution } from './execution.ts';
import { launch } from './launch.ts';
import { recorder } from './record.ts';
import { lowerBound } from './references/bound.ts';
import type { QueryMetrics, QueryResult } from './result.ts';
import { hasForesight, type QueryScenario, withController } from './scenario.ts';
import type { Task } from './simulation.ts';

/** What a run is judged against, on the same loads. */
interface Yardsticks {
  baselineTime: number | null;
  lowerBound: number | null;
  baselineProgress: Float64Array;
}

function* yardsticks(scenario: QueryScenario, contention: Contention): Task<Yardsticks> {
  const baseline = yield* launch(withController(scenario, 'none'), contention);
  const { query } = baseline;
  const progress: number[] = [];
  while (!query.finished && query.steps < scenario.maxSteps) {
    baseline.step();
    progress.push(query.progress);
    if (query.steps % baseline.pace === 0) yield { done: 0 };
  }
  return {
    baselineTime: query.responseTime,
    lowerBound: yield* lowerBound(query.plan, contention, scenario.maxSteps),
    baselineProgress: new Float64Array(progress),
  };
}

function metricsOf(
  { controller }: QueryScenario,
  query: Execution,
  { baselineTime, lowerBound }: Yardsticks,
): QueryMetrics {
  const { responseTime } = query;
  return {
    responseTime,
    finished: query.finished,
    foresight: hasForesight(controller.kind),
    improvement: responseTime === null || baselineTime === null ? null : 1 - responseTime / baselineTime,
    baselineTime,
    lowerBound,
    moves: query.moves,
    timeSuspended: query.secondsSuspended,
    tuplesMoved: Math.round(query.tuplesMoved),
  };
}

export function* runQuery(scenario: QueryScenario): Job<QueryResult> {
  const contention = new Contention(scenario);
  const simulation = yield* launch(scenario, contention);
  const against = yield* yardsticks(scenario, contention);
  const { query } = simulation;
  const recording = recorder(simulation, contention);
  const result = (): QueryResult => ({
    metrics: metricsOf(scenario, query, against),
    ...recording.read(),
    baselineProgress: against.baselineProgress,
  });
  while (!query.finished && query.steps < scenario.maxSteps) {
    recording.step();
    if (query.steps % simulation.pace === 0)
      yield { done: Math.max(query.progress, query.steps / scenario.maxSteps), partial: result };
  }
  return result();
}

export function* measureQuery(scenario: QueryScenario): Job<QueryMetrics> {
  const contention = new Contention(scenario);
  const simulation = yield* launch(scenario, contention);
  const against = yield* yardsticks(scenario, contention);
  return metricsOf(scenario, yield* simulation.run(scenario.maxSteps), against);
}
