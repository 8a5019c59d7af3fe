import { Transport } from '../../../ui/chart/Transport.tsx';
import { FlowMap } from './FlowMap.tsx';
import { type FederationProps, timeAxis } from './moment.ts';
import { ResponseChart } from './ResponseChart.tsx';
import { isTourStage, Tour } from './Tour.tsx';

export function Flows(props: FederationProps) {
  const { scenario, result } = props;
  return (
    <>
      {isTourStage(scenario) && <Tour scenario={scenario} result={result} />}
      <FlowMap scenario={scenario} result={result} />
      <ResponseChart {...props} />
      <Transport time={timeAxis(scenario)} />
    </>
  );
}
