import { useMemo } from 'react';
import type { Metrics } from '../../../labs/lab.ts';
import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { LocalWarning } from '../../../ui/controls/LocalWarning.tsx';
import { download } from '../../../ui/download.ts';
import { useSweep } from '../../../workbench/jobs.ts';
import { useView } from '../../../workbench/store.ts';
import { type Assignment, assignmentLink } from '../../assignment.ts';
import { judge, trials } from '../../verdict.ts';
import { LinkBox } from '../parts.tsx';

/** The link and the file, once no task starts solved: such a start would be the solution. */
export function ShareAssignment({ assignment }: { assignment: Assignment }) {
  const { spec } = useView();
  const starts = useMemo(() => assignment.tasks.map((task) => trials(task, task.start)), [assignment]);
  const { values, running } = useSweep(useMemo(() => starts.flat(), [starts]));
  if (running) return <p className="note">Checking that every task starts unsolved…</p>;

  const rest = [...values];
  const solved = assignment.tasks.findIndex((task, i) => {
    const runs = rest.splice(0, starts[i].length);
    return runs.every(Boolean) && judge(spec, task, runs as Metrics[]).passed;
  });
  if (solved >= 0)
    return (
      <FaultLine
        fault={`Task ${solved + 1} starts with its goals met, so sharing it would give the solution away. Tighten a goal, or detune the lab and press “Make this the start”.`}
      />
    );

  const save = () =>
    download('assignment.json', new Blob([`${JSON.stringify(assignment, null, 2)}\n`], { type: 'application/json' }));
  return (
    <>
      <LinkBox label="Assignment link" write={() => assignmentLink(assignment)} />
      <LocalWarning />
      <div className="row">
        <button type="button" onClick={save}>
          Save as a file
        </button>
        <span className="note">Keep it: marking needs your copy.</span>
      </div>
    </>
  );
}
