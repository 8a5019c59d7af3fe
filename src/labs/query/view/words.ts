import { levelOf } from '../../../core/weight-edits.ts';
import { MUTED, seriesColor } from '../../../ui/chart/palette.ts';
import { formatNumber, formatPercent, plural } from '../../../ui/format.ts';
import { describeLoad } from '../../../workbench/machines/shapes.ts';
import type { Run, Verdict } from '../../../workbench/view.ts';
import { CONTENDER_NAMES, type Contender } from '../policy-names.ts';
import type { QueryResult } from '../result.ts';
import type { ControllerKind, ControllerOf, QueryScenario } from '../scenario.ts';

export const POLICY_SENTENCES: Record<ControllerKind, string> = {
  none: 'Equal shares from start to end.',
  flux: 'Jumps to the split that suits this instant, then rests for as long as the move took.',
  replication: 'Flux, but senders keep their copy of a finished table, so moving back is free.',
  dht: 'Each tuple goes to the two freest of three random machines. No state moves, but work doubles.',
  lqr: 'The paper’s controller, one for each join.',
  payback: 'Ours. Moves only when the time saved on the remaining work repays the halt.',
  'best-fixed': 'A yardstick: the best split to keep throughout, searched with the whole load known.',
  clairvoyant: 'A yardstick: the best schedule of moves that a search finds with the whole load known.',
};

export const POLICY_KINDS = Object.keys(POLICY_SENTENCES) as ControllerKind[];

export const READINGS: Record<ControllerOf<'lqr'>['deadBandReading'], { name: string; sentence: string }> = {
  successive: {
    name: 'Its last proposal, after one move',
    sentence: 'The paper does not say. Only this reading matches its results: the LQR moves about once.',
  },
  enforced: {
    name: 'The split in force (plain reading)',
    sentence:
      'As the text most plainly reads. The loop follows the load in a few steps, a move takes seconds, so it thrashes.',
  },
  'enforced-hold-off': {
    name: 'The split in force, with a rest',
    sentence: 'The plain reading with Flux’s rest after each move. It then does about as badly as Flux.',
  },
  'successive-always': {
    name: 'Its last proposal, always',
    sentence: 'Proposals change slowly once the loop has settled, so the LQR almost never moves.',
  },
};

export const CONTENDER_COLORS: Record<Contender, string> = {
  none: 'var(--edge)',
  lqr: seriesColor(0),
  flux: seriesColor(1),
  payback: seriesColor(2),
  replication: seriesColor(3),
  dht: seriesColor(4),
  'best-fixed': seriesColor(6),
  clairvoyant: seriesColor(7),
  bound: MUTED,
};

export function policyTitle({ controller }: QueryScenario): string {
  const name = CONTENDER_NAMES[controller.kind];
  return controller.kind === 'lqr' ? `${name}, R = ${levelOf(controller.R)}` : name;
}

export function describe(scenario: QueryScenario): string {
  const { query, machines, networkSlowdown, hopEvery, controller, seed } = scenario;
  const parts = [
    `${query} under ${policyTitle(scenario)}`,
    controller.kind === 'lqr' && `settling ${controller.settling}, dead band ${controller.deadBandReading}`,
    machines.length > 6
      ? plural(machines.length, 'machine')
      : `loads ${machines.map(({ load }) => describeLoad(load)).join(', ')}`,
    hopEvery > 0 && `hopping every ${hopEvery} s`,
    networkSlowdown !== 1 && `network ${networkSlowdown} times slower`,
    `seed ${seed}`,
  ];
  return parts.filter(Boolean).join('; ');
}

/** Smaller differences from no adaptation count as a tie. */
const TIE = 0.03;

export function verdict({ scenario, result: { metrics } }: Run<QueryScenario, QueryResult>): Verdict {
  const { responseTime, baselineTime, improvement, moves, timeSuspended } = metrics;
  const halts =
    moves === 0 ? 'No state moved.' : `${plural(moves, 'move')} halted the query for ${formatNumber(timeSuspended)} s.`;
  if (responseTime === null)
    return {
      tone: 'bad',
      headline: 'Unfinished',
      detail: `It reached the cap of ${plural(scenario.maxSteps, 'step')}. ${halts}`,
    };
  const time = `${formatNumber(responseTime)} s`;
  if (scenario.controller.kind === 'none')
    return {
      tone: 'warn',
      headline: `Done in ${time}`,
      detail: 'With equal shares, the busiest machine sets the pace for all.',
    };
  if (improvement === null || baselineTime === null)
    return { tone: 'good', headline: `Done in ${time}`, detail: `With no adaptation it does not finish. ${halts}` };
  const detail = `${time}, against ${formatNumber(baselineTime)} s with no adaptation. ${halts}`;
  if (Math.abs(improvement) < TIE) return { tone: 'warn', headline: 'Adapting changes little', detail };
  const size = formatPercent(Math.abs(improvement), 2);
  return improvement > 0
    ? { tone: 'good', headline: `Adapting saves ${size}`, detail }
    : { tone: 'bad', headline: `Adapting costs ${size} more`, detail };
}
