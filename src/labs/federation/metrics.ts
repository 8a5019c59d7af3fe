import { bisectRight, max, range, sum } from 'd3-array';
import { ratio } from '../../core/statistics.ts';
import type { Advice } from './advisor.ts';
import { timeline } from './limits.ts';
import type { Tally } from './recorder.ts';
import type { FederationResult, Series } from './result.ts';
import type { FederationScenario } from './scenario.ts';

/** A queue shorter than this many tasks a slot is chance, not overload. */
const BACKLOG_PER_SLOT = 5;

/** The mean over time of a row, from the cycle in which `from` falls. */
function meanSince(from: number, time: Float64Array, row: Float64Array): number {
  const cycles = range(bisectRight(time, from), time.length);
  const length = (cycle: number) => time[cycle] - (time[cycle - 1] ?? 0);
  return (
    ratio(
      sum(cycles, (cycle) => row[cycle] * length(cycle)),
      sum(cycles, length),
    ) ?? 0
  );
}

/** A queue is overloaded if, since the last event, it was sent more work than it can do, and ends with a backlog. */
function findOverloads(
  scenario: FederationScenario,
  time: Float64Array,
  series: Series,
): FederationResult['overloads'] {
  const settled = Math.max(scenario.warmUp * scenario.duration, timeline(scenario).at(-1)?.at ?? 0);
  return [...scenario.servers, scenario.integrator].flatMap(({ slots }, site) => {
    const demand = meanSince(settled, time, series.demand[site]);
    const backlog = series.waiting[site].at(-1) ?? 0;
    return demand > 1 && backlog > BACKLOG_PER_SLOT * slots ? [{ site, demand }] : [];
  });
}

export function summarize(
  scenario: FederationScenario,
  { time, series }: Pick<FederationResult, 'time' | 'series'>,
  tallies: Tally[],
  advice: Advice[],
): Pick<FederationResult, 'metrics' | 'classes' | 'overloads'> {
  const classes = tallies.map(({ answered, failed, totalResponse, totalGoalUsed }) => ({
    answered,
    failed,
    meanResponse: ratio(totalResponse, answered),
    goalUsed: ratio(totalGoalUsed, answered),
  }));
  const total = (field: keyof Tally) => sum(tallies, (tally) => tally[field]);
  const finished = total('answered') + total('failed');
  const goalsMet = classes.filter(({ goalUsed }) => goalUsed !== null && goalUsed <= 1).length;
  const start = scenario.warmUp * scenario.duration;
  const weights = scenario.classes.map(({ weight }) => weight);
  const overloads = findOverloads(scenario, time, series);
  const proposals = advice.filter(({ copies }) => copies.length > 0);
  const metrics = {
    goalsMet,
    goalsMissed: classes.filter(({ answered, failed }) => answered + failed > 0).length - goalsMet,
    meanResponse: ratio(total('totalResponse'), total('answered')),
    worstGoalUsed: max(classes, ({ goalUsed }) => goalUsed) ?? null,
    withinGoal: ratio(total('withinGoal'), finished),
    failedShare: ratio(total('failed'), finished) ?? 0,
    failed: total('failed'),
    moved: sum(series.moved, (row, index) => weights[index] * meanSince(start, time, row)) / sum(weights),
    peakDemand: max(series.demand, (row) => meanSince(start, time, row)) ?? 0,
    overloaded: overloads.length > 0,
    adviceGiven: proposals.length,
    firstAdvice: proposals[0]?.at ?? null,
    copies: sum(advice, ({ copies, executedAt, until }) => (executedAt !== null && until !== null ? copies.length : 0)),
    queries: sum(series.arrivals, (row) => sum(row)),
  };
  return { metrics, classes, overloads };
}
