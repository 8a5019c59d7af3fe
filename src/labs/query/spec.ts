import type { LabSpec, MetricInfo } from '../lab.ts';
import { presets } from './presets.ts';
import type { QueryMetrics } from './result.ts';
import { type QueryScenario, querySchema } from './scenario.ts';

const metrics: Record<keyof QueryMetrics, MetricInfo> = {
  responseTime: {
    label: 'Response time',
    meaning: 'From the first row read to the last result. A run that reaches its step cap has none.',
    unit: 's',
    better: 'lower',
    absent: 'unfinished',
  },
  improvement: {
    label: 'Improvement',
    meaning: 'The share of the response time saved, against no adaptation on the same loads.',
    unit: 'share',
    better: 'higher',
  },
  moves: { label: 'Moves', meaning: 'How often a join changed its allocation and moved state.' },
  timeSuspended: {
    label: 'Time halted',
    meaning: 'How long the whole query stood still while state moved.',
    unit: 's',
    better: 'lower',
  },
  tuplesMoved: { label: 'Tuples moved', meaning: 'Stored tuples that were sent to another machine.', better: 'lower' },
  baselineTime: {
    label: 'With no adaptation',
    meaning: 'The response time on the same loads with equal shares throughout.',
    unit: 's',
    absent: 'unfinished',
  },
  lowerBound: {
    label: 'Lower bound',
    meaning: 'The response time of one machine with the capacity of them all. No policy can beat it.',
    unit: 's',
    absent: 'unfinished',
  },
  foresight: { label: 'Knows the future', meaning: 'Whether the policy is a yardstick that is shown the whole load.' },
  finished: { label: 'Finished', meaning: 'Whether the query ended before the step cap.' },
};

export const querySpec: LabSpec<QueryScenario> = { id: 'query', schema: querySchema, presets, metrics };
