import { formatNumber, formatPercent } from '../../../ui/format.ts';
import type { Verdict } from '../../../workbench/view.ts';
import type { DiffusionRun } from './words.ts';

/** Imbalances up to these count as good, and as partly good. */
const WELL_BALANCED = 0.2;
const PARTLY_BALANCED = 0.6;

export function verdict({ result: { metrics, series, moves } }: DiffusionRun): Verdict {
  const { imbalance, messages, components, misplaced } = metrics;
  const [before, after] = [series.imbalance[0], imbalance].map((value) => formatNumber(value, 2));
  const change =
    moves.task.length === 0
      ? `No task moves, so imbalance stays at ${after}.`
      : `Imbalance goes from ${before} to ${after}, for ${formatNumber(messages, 2)} messages a node.`;
  let cause = '';
  if (misplaced > 0) cause = ` ${formatPercent(misplaced, 2)} of tasks reach a node that cannot run them.`;
  else if (components > 1 && moves.task.length > 0) cause = ` No work crosses between the ${components} islands.`;
  const detail = change + cause;
  if (imbalance <= WELL_BALANCED) return { tone: 'good', headline: 'Well balanced', detail };
  if (imbalance <= PARTLY_BALANCED) return { tone: 'warn', headline: 'Partly balanced', detail };
  return { tone: 'bad', headline: 'Unbalanced', detail };
}
