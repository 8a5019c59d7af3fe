import type { MetricInfo } from '../lab.ts';
import type { SplitterMetrics } from './metrics.ts';

/** Steady figures are taken over this last share of the run. */
export const STEADY_SHARE = 0.3;
/** A region has recovered once it holds this efficiency, on average, for this many periods. */
export const RECOVERED = 0.85;
export const RECOVERY_PERIODS = 5;

const steady = `over the last ${STEADY_SHARE * 100}% of the run`;

export const splitterMetrics: Record<keyof SplitterMetrics, MetricInfo> = {
  efficiency: {
    label: 'Steady efficiency',
    meaning: `Tuples merged as a share of capacity, the lesser of the send rate and the workers' total speed, ${steady}.`,
    unit: 'share',
    better: 'higher',
  },
  overallEfficiency: {
    label: 'Whole-run efficiency',
    meaning: 'Tuples merged as a share of capacity from the start, so time spent learning counts.',
    unit: 'share',
    better: 'higher',
  },
  throughput: { label: 'Throughput', meaning: `Tuples merged a second ${steady}.`, unit: '/s', better: 'higher' },
  recoveryTime: {
    label: 'Recovery time',
    meaning: `From the last change of load, or the start, to the first ${RECOVERY_PERIODS} periods that average ${RECOVERED * 100}% efficiency.`,
    unit: 's',
    better: 'lower',
    absent: 'never',
  },
  latency: { label: 'Latency', meaning: `Mean time from send to merge ${steady}.`, unit: 's', better: 'lower' },
  churn: {
    label: 'Weight moved',
    meaning: `The share of all weight that changes connection in a period, ${steady}.`,
    unit: 'share',
    better: 'lower',
  },
  blockedSends: {
    label: 'Sends that block',
    meaning: `The share of sends that had to wait, ${steady}.`,
    unit: 'share',
  },
  rerouted: {
    label: 'Rerouted',
    meaning: `The share of tuples sent elsewhere because a buffer was full, ${steady}.`,
    unit: 'share',
  },
  leaderShare: {
    label: 'Draft leader’s share',
    meaning: `The share of blocking that falls on each period's most blocked connection, ${steady}.`,
    unit: 'share',
    absent: 'no blocking',
  },
  leaderChanges: { label: 'Changes of leader', meaning: `How often the most blocked connection changes ${steady}.` },
  clusters: { label: 'Clusters', meaning: 'The number of clusters at the last decision.', absent: 'off' },
  tuples: { label: 'Tuples', meaning: 'Tuples merged in the whole run.' },
};
