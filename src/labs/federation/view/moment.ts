import { useEffect, useMemo } from 'react';
import { goTo } from '../../../ui/chart/jump.tsx';
import { snap, type TimeAxis, useMoment } from '../../../ui/chart/timeline.ts';
import { useParam, useWorkbench } from '../../../workbench/store.ts';
import type { Run, RunProps } from '../../../workbench/view.ts';
import { cycleAt, type Frame, frameAt } from '../frame.ts';
import { cycleCount, indexOfName, timeline } from '../limits.ts';
import type { FederationResult } from '../result.ts';
import type { FederationScenario } from '../scenario.ts';

export type FederationRun = Run<FederationScenario, FederationResult>;
export type FederationProps = RunProps<FederationScenario, FederationResult>;

/** A moment stands for the cycle that starts at it. */
export function timeAxis(scenario: FederationScenario): TimeAxis {
  const dx = scenario.controller.cycle;
  return { end: (cycleCount(scenario) - 1) * dx, dx, held: true, unit: 's' };
}

export const useNow = (scenario: FederationScenario): number => useMoment(timeAxis(scenario));

/** A run opens just before its first event, or else halfway through. */
export function useOpeningMoment(scenario: FederationScenario): void {
  const openings = useWorkbench((state) => state.openings);
  const first = timeline(scenario).find(({ at }) => at > 0);
  const opening = snap(first ? first.at - scenario.controller.cycle : scenario.duration / 2, timeAxis(scenario));
  // biome-ignore lint/correctness/useExhaustiveDependencies: an edit must not move the cursor; only opening a scenario does
  useEffect(() => goTo(opening), [openings]);
}

/** The chosen cycle, and what the controller made of it. The result must hold at least one cycle. */
export function useFrame({ scenario, result }: FederationRun): { cycle: number; frame: Frame } {
  const cycle = cycleAt(scenario, result, useNow(scenario));
  return useMemo(() => ({ cycle, frame: frameAt(scenario, result, cycle) }), [scenario, result, cycle]);
}

/** The class that the charts and the plan table follow. */
export function useChosenClass({ classes }: FederationScenario): number {
  return Math.max(0, indexOfName(classes, useParam('class') ?? ''));
}
