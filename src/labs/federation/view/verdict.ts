import { greatest, sum } from 'd3-array';
import { formatPercent } from '../../../ui/format.ts';
import type { Verdict } from '../../../workbench/view.ts';
import type { FederationResult } from '../result.ts';
import type { FederationRun } from './moment.ts';
import { formatTime, siteName } from './words.ts';

/** Moving more than this share of the traffic each cycle, while missing goals, counts as a swing. */
const SWING = 0.15;
const NOTABLE_FAILURES = 0.02;

/** Whether every class is within its goal over the last tenth of the run. */
function endsWell({ series, time }: FederationResult): boolean {
  const tail = (row: Float64Array) => row.subarray(Math.floor(0.9 * time.length));
  return series.goal.every((goals, index) => {
    const allowed = sum(tail(series.answered[index]), (count, cycle) => count * tail(goals)[cycle]);
    return allowed > 0 && sum(tail(series.totalResponse[index])) <= allowed;
  });
}

export function verdict({ scenario, result }: FederationRun): Verdict {
  const { goalsMet, goalsMissed, meanResponse, moved, peakDemand, failedShare, withinGoal } = result.metrics;
  const overload = greatest(result.overloads, (a, b) => a.demand - b.demand);
  if (overload) {
    const detail = `${siteName(scenario, overload.site)} is sent ${formatPercent(overload.demand)} of the work it can do. Its queue, and the means below, grow for as long as the run lasts.`;
    return { tone: 'bad', headline: 'Overloaded', detail };
  }
  if (withinGoal === null)
    return { tone: 'warn', headline: 'No queries', detail: 'None arrived after the warm-up. Raise the arrival rate.' };
  if (meanResponse === null || failedShare > NOTABLE_FAILURES) {
    const detail = 'They met an error or a disabled server. Response times count only the queries that were answered.';
    return { tone: 'bad', headline: `${formatPercent(failedShare, 2)} of queries fail`, detail };
  }
  if (goalsMissed === 0) {
    const detail = `Goals bind the mean, not each query: ${formatPercent(withinGoal, 2)} of single queries are within theirs.`;
    return { tone: 'good', headline: goalsMet > 1 ? `All ${goalsMet} goals met` : 'Goal met', detail };
  }
  if (moved > SWING) {
    const detail = `${formatPercent(moved, 2)} of the traffic changes plan each cycle, so queues build in turn. The busiest server is ${formatPercent(peakDemand, 2)} used.`;
    return { tone: 'bad', headline: 'The crowd swings', detail };
  }
  if (scenario.events.length > 0 && endsWell(result)) {
    const detail =
      'Goals are missed for part of the run, which spoils its mean. By the end every class is within its goal.';
    return { tone: 'good', headline: 'Recovers', detail };
  }
  const used = result.classes.map(({ goalUsed, failed }) => goalUsed ?? (failed > 0 ? Number.POSITIVE_INFINITY : 0));
  const worst = used.indexOf(Math.max(...used));
  const { meanResponse: worstMean } = result.classes[worst];
  const { name } = scenario.classes[worst];
  const judged = goalsMet + goalsMissed;
  return {
    tone: goalsMet > 0 ? 'warn' : 'bad',
    headline: judged > 1 ? `${goalsMet} of ${judged} goals met` : 'Goal missed',
    detail:
      worstMean === null
        ? `Class ${name} gets no answers.`
        : `Class ${name} waits ${formatTime(worstMean)} on average, which is ${formatPercent(used[worst])} of its goal.`,
  };
}
