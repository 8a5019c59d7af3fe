import { Transport } from '../../../../ui/chart/Transport.tsx';
import { MAX_DETAILED_MACHINES } from '../../scenario.ts';
import { stepAxis, type TuningProps } from '../series.ts';
import { Cluster } from './Cluster.tsx';
import { DrawLoad } from './DrawLoad.tsx';

export default function MachinesTab({ scenario, result }: TuningProps) {
  if (scenario.machines.length > MAX_DETAILED_MACHINES)
    return <p className="note">Up to {MAX_DETAILED_MACHINES} machines can be pictured and drawn on.</p>;
  return (
    <>
      <Cluster result={result} />
      <DrawLoad result={result} />
      <Transport time={stepAxis(result.steps)} />
    </>
  );
}
