import { useMemo } from 'react';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { useStable } from '../../../workbench/jobs.ts';
import { AllocationChart, CompletionChart, LoadChart } from './charts.tsx';
import { stepAxis, type TuningProps } from './series.ts';

export function Response({ scenario: { machines, seed }, result, pins }: TuningProps) {
  // No weight changes the loads, so a drag need not draw them again.
  const loads = useStable([machines, seed, result.steps, result.perStep.meanTime.length]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `loads` stands for the part of the result that is drawn
  const loadChart = useMemo(() => <LoadChart result={result} pins={pins} />, [loads, pins]);
  return (
    <>
      {loadChart}
      <AllocationChart result={result} pins={pins} />
      <CompletionChart result={result} pins={pins} />
      <Transport time={stepAxis(result.steps)} />
    </>
  );
}
