import { grouped } from '../../core/text/words.ts';
import type { MetricInfo } from '../lab.ts';
import type { TuningMetrics, Verdict } from './result.ts';

export const VERDICTS: Record<Verdict, { label: string; meaning: string }> = {
  settles: { label: 'Settles', meaning: 'The shares reach balance and stay there until the load changes.' },
  converging: { label: 'Still converging', meaning: 'The shares are heading for balance, but the run ends first.' },
  rings: { label: 'Rings', meaning: 'The shares swing back and forth past balance before the swings die away.' },
  'limit-cycle': { label: 'Limit cycle', meaning: 'The shares swing for ever, even under a steady load.' },
  starves: { label: 'Starves a machine', meaning: 'At almost every step some machine is left with no work.' },
  tracking: {
    label: 'Chases balance',
    meaning: 'The loop is stable, but changing load or noise keeps knocking it off balance.',
  },
  unbalanced: { label: 'Stays unbalanced', meaning: 'The shares rest away from balance, and nothing moves them.' },
};

/** The verdict as a headline, such as "Settles in 3 steps". */
export function verdictText({ verdict, settlingTime }: Pick<TuningMetrics, 'verdict' | 'settlingTime'>): string {
  if (settlingTime === null) return VERDICTS[verdict].label;
  if (settlingTime === 0) return 'Balanced throughout';
  const steps = `${grouped(settlingTime)} ${settlingTime === 1 ? 'step' : 'steps'}`;
  return verdict === 'rings' ? `Rings, then settles in ${steps}` : `Settles in ${steps}`;
}

export const tuningMetrics: Record<keyof TuningMetrics, MetricInfo> = {
  verdict: {
    label: 'Verdict',
    meaning: 'What the loop does, from the run and from letting it go on under steady load.',
  },
  settlingTime: {
    label: 'Settling time',
    meaning: 'The longest wait, from the start or a load change, until every share is balanced and stays so.',
    unit: 'steps',
    better: 'lower',
    absent: 'not settled',
  },
  overshoot: {
    label: 'Overshoot',
    meaning: 'The furthest a share goes past its ideal after the start or a load change, as a share of all the work.',
    unit: 'share',
    better: 'lower',
  },
  steadyError: {
    label: 'Steady error',
    meaning: 'The largest gap between a share and its ideal, averaged over the last tenth of the run.',
    unit: 'share',
    better: 'lower',
  },
  timeBalanced: {
    label: 'Time balanced',
    meaning: 'The share of steps with every share within 0.02 of its ideal (0.1/P for more than five machines).',
    unit: 'share',
    better: 'higher',
  },
  meanImbalance: {
    label: 'Imbalance',
    meaning: 'The gap between the latest and earliest completion times over their mean, averaged over the run.',
    unit: 'share',
    better: 'lower',
  },
  workMoved: {
    label: 'Work moved',
    meaning: 'Half the sum of all changes in the shares; 1 is all the work moved once.',
    better: 'lower',
  },
  totalTime: {
    label: 'Total time (Eq. 1)',
    meaning: 'The sum over steps of the latest completion time, with the price of moving work added to each machine.',
    better: 'lower',
  },
  cost: {
    label: 'Cost J',
    meaning: "Eq. 3 over this run, with the controller's own Q and R; it compares only runs with the same weights.",
    absent: 'no weights',
  },
  stateCost: { label: 'J, Q part', meaning: "Half the sum of x'Qx: the price of the errors.", absent: 'no weights' },
  inputCost: {
    label: 'J, R part',
    meaning: "Half the sum of u'Ru: the price of the shares, or of their changes for the incremental LQR.",
    absent: 'no weights',
  },
  clippedSteps: {
    label: 'Clipped steps',
    meaning: 'Steps whose shares come from a request outside 0 to 1.',
    unit: 'steps',
    better: 'lower',
  },
  sumNotOneSteps: {
    label: 'Sum not 1',
    meaning: 'Steps whose shares do not add up to the whole of the work.',
    unit: 'steps',
    better: 'lower',
  },
};
