import { Section } from '../../../ui/controls/groups.tsx';
import { MatrixTable } from '../../../ui/MatrixTable.tsx';
import { machineName } from '../../../workbench/machines/shapes.ts';
import { isLqr, MAX_DETAILED_MACHINES } from '../scenario.ts';
import type { TuningProps } from './series.ts';

const LAWS: Record<string, string> = {
  lqr: 'u = −Kx, where x holds the errors and their running sums.',
  'lqr-normalized': 'u = −Kx, rescaled to sum to 1; x holds the errors and their running sums.',
  'lqr-incremental': 'Δu = −Kx, where x holds the errors.',
};

function GainMatrix({ gain }: { gain: number[][] }) {
  const inputs = gain.length;
  const stateName = (column: number) => (
    <>
      <var>e</var>
      <sub>
        {column >= inputs && <var>I</var>}
        {(column % inputs) + 1}
      </sub>
    </>
  );
  return <MatrixTable label="The gain K" rows={gain} rowName={machineName} columnName={stateName} />;
}

export function Gain({ scenario: { controller, machines }, result: { shownGain } }: TuningProps) {
  const tooMany = isLqr(controller) && machines.length > MAX_DETAILED_MACHINES;
  return (
    (shownGain || tooMany) && (
      <Section title="Gain K at the last step">
        {shownGain && <GainMatrix gain={shownGain} />}
        <p className="note">
          {LAWS[controller.kind] ?? 'u = u(0) − Kx, where x holds the errors and their running sums.'}
          {tooMany && ` K is shown for up to ${MAX_DETAILED_MACHINES} machines.`}
        </p>
      </Section>
    )
  );
}
