import { formatPercent, sentence } from '../../../ui/format.ts';
import type { JobState } from '../../../workbench/jobs.ts';

/** Stands in for a picture while a worker replays the run to get its detail. */
export function Replaying({ done, fault }: JobState<unknown, unknown>) {
  return fault ? (
    <p className="fault">{sentence(fault.reason)}</p>
  ) : (
    <p className="note">Replaying the run: {formatPercent(Math.floor(100 * done) / 100)}</p>
  );
}
