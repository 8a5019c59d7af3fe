import { useMemo } from 'react';
import type { Line } from '../../../ui/chart/marks.ts';
import { TimeChart, type TimeChartProps } from '../../../ui/chart/TimeChart.tsx';
import { plural } from '../../../ui/format.ts';
import { isCapped } from '../scenario.ts';
import { axisOver, CAP, overIntervals, POLLER, type PollingProps, timeAxis, timeUnit } from './series.ts';

export function TtrChart({ scenario, result, pins, ...figure }: PollingProps & Partial<TimeChartProps>) {
  const capped = isCapped(scenario.controller);
  const lines = useMemo(
    (): Line[] => [
      ...pins.map((pin) => ({ ...overIntervals(pin.result, pin.result.polls.ttr), color: POLLER, dash: pin.dash })),
      ...(capped ? [{ ...overIntervals(result, result.polls.cap), color: CAP, label: 'cap' }] : []),
      { ...overIntervals(result, result.polls.ttr), color: POLLER, label: 'TTR' },
    ],
    [result, pins, capped],
  );
  const waits = useMemo(
    () => axisOver([result.polls.ttr, result.polls.cap, ...pins.map((pin) => pin.result.polls.ttr)]),
    [result, pins],
  );
  return (
    <TimeChart
      title={`Time to refresh, TTR (${timeUnit(scenario)})`}
      description={`The waits between ${plural(result.metrics.polls, 'poll')}.`}
      time={timeAxis(scenario)}
      y={{ ...waits, min: 0 }}
      lines={lines}
      {...figure}
    />
  );
}
