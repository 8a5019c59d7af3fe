import type { MetricInfo } from '../lab.ts';
import type { FederationMetrics } from './result.ts';

export const federationMetrics: Record<keyof FederationMetrics, MetricInfo> = {
  goalsMet: {
    label: 'Goals met',
    meaning: 'Classes whose mean response after the warm-up is within their goal.',
    better: 'higher',
  },
  goalsMissed: {
    label: 'Goals missed',
    meaning: 'Classes whose mean response is over their goal, or whose queries all failed.',
    better: 'lower',
  },
  meanResponse: {
    label: 'Mean response',
    meaning: 'End-to-end time of the answered queries that arrived after the warm-up.',
    unit: 's',
    better: 'lower',
    absent: 'no answers',
  },
  worstGoalUsed: {
    label: 'Worst response / goal',
    meaning: 'Mean response as a share of the goal, for the class that does worst.',
    unit: 'share',
    better: 'lower',
    absent: 'no answers',
  },
  withinGoal: {
    label: 'Queries within goal',
    meaning: 'Single queries answered within their goal. Goals bind only the mean, so this can be under 100%.',
    unit: 'share',
    better: 'higher',
    absent: 'no queries',
  },
  failedShare: {
    label: 'Queries failed',
    meaning: 'The share of queries after the warm-up with a fragment that met an error or a disabled server.',
    unit: 'share',
    better: 'lower',
  },
  failed: { label: 'Failures', meaning: 'The number of queries that failed after the warm-up.', better: 'lower' },
  moved: {
    label: 'Traffic moved',
    meaning: 'The share of all traffic that changes plan in an average cycle. It is high when the loop swings.',
    unit: 'share',
    better: 'lower',
  },
  peakDemand: {
    label: 'Busiest server',
    meaning: 'Work sent to the busiest server, or the integrator, over the work that it can do.',
    unit: 'share',
    better: 'lower',
  },
  overloaded: {
    label: 'Overloaded',
    meaning: 'Some queue is sent more work than it can do, so response times would grow for as long as the run lasts.',
  },
  adviceGiven: { label: 'Advice given', meaning: 'How often the advisor proposed a new replica.' },
  firstAdvice: {
    label: 'First advice',
    meaning: 'When the advisor first proposed a replica.',
    unit: 's',
    absent: 'never',
  },
  copies: { label: 'Replicas added', meaning: 'Replicas made by executing advice.' },
  queries: { label: 'Queries', meaning: 'All the queries that arrived, including those in the warm-up.' },
};
