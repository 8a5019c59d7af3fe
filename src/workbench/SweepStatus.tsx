import { ProgressBar } from '../ui/controls/ProgressBar.tsx';
import { plural, sentence } from '../ui/format.ts';
import type { JobsState } from './jobs.ts';

/** Progress, cancel and refusals for work on the pool. It keeps one height, so the charts beside it stay put. */
export function SweepStatus({
  sweep,
  runs = sweep.inputs.length,
}: {
  sweep: JobsState<unknown, unknown>;
  runs?: number;
}) {
  const { running, done, inputs, faults } = sweep;
  const refused = faults.filter((fault) => fault !== undefined);
  return (
    <div className="sweep-status">
      {running && done < 1 ? (
        <ProgressBar label="Running" done={done} onCancel={sweep.cancel} />
      ) : sweep.cancelled ? (
        <span className="row note">
          Cancelled.
          <button type="button" className="small" onClick={sweep.restart}>
            Run again
          </button>
        </span>
      ) : (
        <span className="note">
          {inputs.length > 0 && `${plural(runs, 'run')}. `}
          {refused.length > 0 &&
            `${refused.length} refused: ${sentence(`${refused[0].path} ${refused[0].reason}`.trim())}`}
        </span>
      )}
    </div>
  );
}
