import { useEffect } from 'react';
import { snap, type TimeAxis, useMoment, useTimeline } from '../../../ui/chart/timeline.ts';
import { useParam, useScenario } from '../../../workbench/store.ts';
import type { RunProps } from '../../../workbench/view.ts';
import { periodCount, periodsPerSample, type SplitterScenario } from '../scenario.ts';
import type { SplitterResult } from '../simulate.ts';

export type SplitterProps = RunProps<SplitterScenario, SplitterResult>;

export const TIME_LABEL = 'time (s)';

export const workerName = (index: number): string => `W${index + 1}`;

/** Taken from the scenario, so that the axis holds still while a long run streams in. */
export function runAxis(scenario: SplitterScenario): Required<TimeAxis> {
  const stride = periodsPerSample(scenario);
  const dx = stride * scenario.period;
  const end = (Math.ceil(periodCount(scenario) / stride) - 1) * dx;
  return { end: Number(end.toPrecision(12)), dx, unit: 's', held: true };
}

/** This far into a run, a policy has learnt something worth seeing. */
const OPENING_SHARE = 0.2;

/** For tabs that show one moment: if the user has chosen none, chooses the one `share` of the way through. */
export function useChosenMoment(share = OPENING_SHARE): void {
  // A preset clears the moment at once, while the run on view is still the last one.
  const time = runAxis(useScenario<SplitterScenario>());
  const unchosen = useTimeline(({ position, playing }) => position === null && !playing);
  const position = snap(share * time.end, time);
  useEffect(() => {
    if (unchosen) useTimeline.setState({ position });
  }, [unchosen, position]);
}

/** The sample at the chosen moment, or the last of those that have arrived. */
export function useSample(time: Required<TimeAxis>, arrived: number): number {
  return Math.min(arrived - 1, Math.round(useMoment(time) / time.dx));
}

/** Where in the run the slow motion starts. It is kept in the link, and may be left from a longer run. */
export function useFilmStart(time: TimeAxis): number {
  const wanted = Number(useParam('at'));
  return snap(wanted <= time.end ? wanted : OPENING_SHARE * time.end, time);
}
