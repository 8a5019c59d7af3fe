import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { formatPercent } from '../../../ui/format.ts';
import type { JobState } from '../../../workbench/jobs.ts';

/** Stands in for a picture while a worker replays the run to get its detail. */
export function Replaying({ done, fault }: JobState<unknown, unknown>) {
  return fault ? (
    <FaultLine fault={fault.reason} />
  ) : (
    <p className="note">Replaying the run: {formatPercent(Math.floor(100 * done) / 100)}</p>
  );
}
