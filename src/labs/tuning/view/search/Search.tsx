import { More } from '../../../../ui/controls/groups.tsx';
import { isLqr, MAX_DETAILED_MACHINES } from '../../scenario.ts';
import type { TuningProps } from '../series.ts';
import { Bryson } from './Bryson.tsx';
import { RangeOfR } from './RangeOfR.tsx';
import type { LqrScenario } from './tunings.ts';
import { WeightMap } from './WeightMap.tsx';

export default function Search({ scenario, result }: TuningProps) {
  const { controller, machines } = scenario;
  if (!isLqr(controller))
    return <p className="note">These maps are of Q and R. Choose one of the LQR controllers to see them.</p>;
  return (
    <>
      {machines.length > MAX_DETAILED_MACHINES ? (
        <p className="note">The maps are drawn for up to {MAX_DETAILED_MACHINES} machines.</p>
      ) : (
        <>
          <RangeOfR scenario={scenario as LqrScenario} now={result.metrics} />
          <WeightMap scenario={scenario as LqrScenario} />
        </>
      )}
      <More title="Start from tolerances: Bryson’s rule">
        <Bryson incremental={controller.kind === 'lqr-incremental'} />
      </More>
    </>
  );
}
