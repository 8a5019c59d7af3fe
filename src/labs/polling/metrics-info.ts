import type { MetricInfo } from '../lab.ts';
import type { PollingMetrics } from './result.ts';

export const pollingMetrics: Record<keyof PollingMetrics, MetricInfo> = {
  infidelity: {
    label: 'Infidelity',
    meaning: 'The share of time for which the cached value is more than c from the source.',
    unit: 'share',
    better: 'lower',
  },
  overhead: {
    label: 'Overhead',
    meaning: 'Polls divided by samples, identification polls included.',
    unit: 'share',
    better: 'lower',
  },
  timerInfidelity: {
    label: 'Timer infidelity',
    meaning: 'The infidelity of a fixed timer that polls just as often, averaged over its starting phases.',
    unit: 'share',
    absent: 'counting',
  },
  timerRatio: {
    label: 'Ratio to timer',
    meaning: 'Infidelity divided by that of a fixed timer with the same overhead. Below 1 beats the timer.',
    better: 'lower',
    absent: 'none',
  },
  clairvoyantOverhead: {
    label: 'Clairvoyant overhead',
    meaning: 'The overhead of polling just when the error would pass c, which gives no infidelity.',
    unit: 'share',
  },
  limitViolations: {
    label: 'TTR out of limits',
    meaning: 'The share of requested intervals that were below 1 or above TTRmax.',
    unit: 'share',
    better: 'lower',
  },
  polls: { label: 'Polls', meaning: 'The number of polls, counting the one that first fills the cache.' },
  samples: { label: 'Samples covered', meaning: 'The length of the trace, or of the part polled so far by hand.' },
  fitsAccepted: { label: 'Fits accepted', meaning: 'The fitted models from which a gain could be designed.' },
  fitsRejected: { label: 'Fits rejected', meaning: 'The fits that gave no usable model, so that the old one stayed.' },
  detunings: { label: 'Detunings', meaning: 'How often the gain was cut after a string of limit violations.' },
};
