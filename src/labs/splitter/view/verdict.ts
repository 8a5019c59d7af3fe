import { maxIndex, mean, sum } from 'd3-array';
import { formatNumber, formatPercent } from '../../../ui/format.ts';
import type { Run, Verdict } from '../../../workbench/view.ts';
import { STEADY_SHARE } from '../metrics-info.ts';
import type { SplitterScenario } from '../scenario.ts';
import type { SplitterResult } from '../simulate.ts';
import { phaseAt, phasesOf } from '../speeds.ts';
import { runAxis, workerName } from './run.ts';

const BALANCED = 0.9;
const PARTLY_BALANCED = 0.7;
/** Weights count as swinging when more than this share moves each period. */
const RESTLESS = 0.08;

type SplitterRun = Run<SplitterScenario, SplitterResult>;

const percent = (share: number) => formatPercent(share, 2);

/** The main reason that output falls short. */
function cause({ scenario, result: { metrics, series } }: SplitterRun): string {
  if (scenario.controller.kind === 'reroute') {
    return `${percent(metrics.rerouted ?? 0)} of tuples are rerouted, but workers still sit idle or stalled.`;
  }
  if ((metrics.churn ?? 0) > RESTLESS) return `${percent(metrics.churn ?? 0)} of all weight moves every period.`;
  const steady = (row: Float64Array) => mean(row.subarray(Math.floor(row.length * (1 - STEADY_SHARE)))) ?? 0;
  const given = series.weight.map(steady);
  const best = series.oracleWeight.map(steady);
  // An underfed worker wastes only its own capacity, but an overfed one holds back all the others.
  const loss = (share: number, j: number) => Math.max(best[j] - share, (1 - best[j] / share) * (1 - best[j]));
  const j = maxIndex(given, loss);
  return loss(given[j], j) > (1 - (metrics.efficiency ?? 0)) / 2
    ? `${workerName(j)} gets ${percent(given[j])} of the tuples; the oracle gives it ${percent(best[j])}.`
    : 'No one worker’s mean weight explains the loss; try the Pipeline tab.';
}

/** What else to know of a run that ends well. */
function remark({ scenario, result: { metrics } }: SplitterRun): string {
  const overall = metrics.overallEfficiency ?? 0;
  if (overall < BALANCED) return `It lost ground earlier, and the whole run gets ${percent(overall)}.`;
  const { speeds } = phaseAt(phasesOf(scenario), runAxis(scenario).end);
  return sum(speeds) > scenario.sendRate
    ? 'The splitter’s own send rate is the limit.'
    : 'The workers are seldom idle.';
}

export function verdict(run: SplitterRun): Verdict {
  const { result } = run;
  const efficiency = result.metrics.efficiency ?? 0;
  const merged = `It ends up merging ${formatNumber(result.metrics.throughput ?? 0)} tuples a second`;
  const share = `${percent(efficiency)} of capacity`;
  if (efficiency >= BALANCED) {
    return { tone: 'good', headline: `Keeps up: ${share}`, detail: `${merged}. ${remark(run)}` };
  }
  const partly = efficiency >= PARTLY_BALANCED;
  return {
    tone: partly ? 'warn' : 'bad',
    headline: `${partly ? 'Falls short' : 'Held back'}: ${share}`,
    detail: `${merged}. ${cause(run)}`,
  };
}
