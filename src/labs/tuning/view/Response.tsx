import { Transport } from '../../../ui/chart/Transport.tsx';
import { AllocationChart, CompletionChart, LoadChart } from './charts.tsx';
import { stepAxis, type TuningProps } from './series.ts';

export function Response({ result, pins }: TuningProps) {
  return (
    <>
      <LoadChart result={result} pins={pins} />
      <AllocationChart result={result} pins={pins} />
      <CompletionChart result={result} pins={pins} />
      <Transport time={stepAxis(result.steps)} />
    </>
  );
}
