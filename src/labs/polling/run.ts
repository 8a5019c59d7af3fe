import { range, sum } from 'd3-array';
import type { Job } from '../../core/job.ts';
import { AGE_GROWTH, type Baselines, baselinesFor, EXACT_AGES } from './baselines.ts';
import type { RunLog } from './pollers/poller.ts';
import type { PollingMetrics, PollingResult } from './result.ts';
import type { PollingScenario } from './scenario.ts';
import { simulate, startLog } from './simulate.ts';
import { loadTrace, type Making } from './traces.ts';

/** The trace as far as the run may see it: a person polling by hand is shown nothing past their latest poll. */
function* visibleTrace({ trace: source, seed, controller }: PollingScenario): Making {
  const trace = yield* loadTrace(source, seed);
  return controller.kind === 'manual' ? trace.subarray(0, sum(controller.intervals) + 1) : trace;
}

function meanInterval(log: RunLog): number {
  return Math.max(1, log.samples / log.polls.time.length);
}

function score(log: RunLog, trace: Float64Array, baselines: Baselines): PollingMetrics {
  const polls = log.polls.time.length;
  const infidelity = log.violated / log.samples;
  const timerInfidelity = baselines.timerInfidelity(meanInterval(log));
  return {
    infidelity,
    overhead: 1 / meanInterval(log),
    timerInfidelity,
    timerRatio: timerInfidelity ? infidelity / timerInfidelity : null,
    clairvoyantOverhead: baselines.clairvoyantPolls / trace.length,
    limitViolations: log.limitViolations / Math.max(1, polls - 1),
    polls,
    samples: log.samples,
    fitsAccepted: log.fitsAccepted,
    fitsRejected: log.fitsRejected,
    detunings: log.detunings,
  };
}

/** Every interval up to 120, then ones about 5% apart, as far as `longest`. */
function frontierOf(baselines: Baselines, longest: number): PollingResult['frontier'] {
  const end = Math.min(longest, baselines.longestInterval);
  const interval = range(1, Math.min(end, EXACT_AGES) + 1);
  for (let last = EXACT_AGES; last < end; interval.push(last)) last = Math.min(end, Math.ceil(last * AGE_GROWTH));
  return { interval, infidelity: interval.map((n) => baselines.timerInfidelity(n) ?? 0) };
}

/** Runs the scenario and counts timers as far as `reach` asks. `build` turns the log into the caller's result. */
function* runAndBuild<T>(
  scenario: PollingScenario,
  reach: (log: RunLog) => number,
  build: (log: RunLog, trace: Float64Array, baselines: Baselines) => T,
): Job<T> {
  const trace = yield* visibleTrace(scenario);
  const baselines = baselinesFor(trace, scenario.coherency);
  const log = startLog();
  const partial = () => build(log, trace, baselines);
  for (const done of simulate(scenario, trace, log)) yield { done: done / 2, partial };
  for (const done of baselines.extend(reach(log))) yield { done: (1 + done) / 2, partial };
  return partial();
}

export function measure(scenario: PollingScenario): Job<PollingMetrics> {
  return runAndBuild(scenario, meanInterval, score);
}

export function run(scenario: PollingScenario): Job<PollingResult> {
  const reach = (log: RunLog) => Math.max(EXACT_AGES, Math.ceil(2 * meanInterval(log)));
  return runAndBuild(scenario, reach, (log, trace, baselines) => ({
    metrics: score(log, trace, baselines),
    coherency: scenario.coherency,
    trace: trace.slice(),
    polls: {
      time: new Float64Array(log.polls.time),
      ttr: new Float64Array(log.polls.ttr),
      requested: new Float64Array(log.polls.requested),
      cap: new Float64Array(log.polls.cap),
      y: new Float64Array(log.polls.y),
      violated: new Float64Array(log.polls.violated),
    },
    fits: [...log.fits],
    frontier: frontierOf(baselines, reach(log)),
  }));
}
