import { covers, isEqual } from '../../../core/paths.ts';
import { More } from '../../../ui/controls/groups.tsx';
import { open, useParam, useScenario } from '../../../workbench/store.ts';
import { listControls } from '../../authoring.ts';
import { lockedChanges } from '../../locks.ts';
import type { Task } from '../../task.ts';
import { useVerdict } from '../checking.ts';
import { Goals } from '../Goals.tsx';
import { GoalEditor } from './GoalEditor.tsx';
import { type EditorProps, TextEntry } from './inputs.tsx';
import { LockEditor } from './LockEditor.tsx';
import { PredictionEditor } from './PredictionEditor.tsx';

/** A path as the list of locks names it, such as "Controller: R". */
function nameOf(path: string, { start }: Task): string {
  const control = listControls(start).find((control) => covers(control.path, path));
  const part = control?.parts.find((part) => covers(part.path, path));
  return part ? `${control?.label}: ${part.label}` : (control?.label ?? path);
}

/** How the screen does on the goals, so that the author can find out whether her task can be solved. */
function Proof({ task }: { task: Task }) {
  const scenario = useScenario();
  const { verdict } = useVerdict(task);
  const [locked] = lockedChanges(task, scenario);
  let note = 'Tune the lab to check that the goals can be met. What you tune is not saved.';
  if (locked !== undefined) note = `A student could not reach this screen, since “${nameOf(locked, task)}” is locked.`;
  else if (verdict?.passed) note = 'A student can solve it like this. These settings stay out of the assignment.';
  if (verdict?.passed && isEqual(scenario, task.start)) note = 'The start already meets the goals.';
  return (
    <section
      className="stack course-card"
      aria-label="On screen now"
      data-solved={!!verdict?.passed && locked === undefined}
    >
      <h3 className="eyebrow">On screen now</h3>
      <Goals task={task} verdict={verdict} />
      <p className="note">{note}</p>
      <p className="note">
        Students may change {[...new Set(task.open.map((path) => `“${nameOf(path, task)}”`))].join(', ') || 'nothing'}.
      </p>
    </section>
  );
}

export function TaskEditor(props: EditorProps) {
  const { task, change } = props;
  const scenario = useScenario();
  const tab = useParam('tab');
  const atStart = isEqual(scenario, task.start);
  return (
    <>
      <TextEntry label="Task title" text={task.title} onCommit={(title) => change({ title })} />
      <TextEntry label="What to tell the student" rows={3} text={task.text} onCommit={(text) => change({ text })} />
      <div className="row">
        <button type="button" className="small" disabled={atStart} onClick={() => open(task.start)}>
          Show the start
        </button>
        <button
          type="button"
          className="small"
          disabled={atStart && tab === task.tab}
          onClick={() => change({ start: scenario, tab })}
        >
          Make this the start
        </button>
      </div>
      <More title="Goals" startOpen>
        <GoalEditor {...props} />
      </More>
      <Proof task={task} />
      <More title="Open, locked and hidden controls">
        <LockEditor {...props} />
      </More>
      <More title="Prediction, hint and explanation">
        <p className="note">
          These travel in the link, where a keen student could read them. Keep the answer out of them.
        </p>
        <PredictionEditor {...props} />
        <TextEntry
          label="Instruction, above the goals"
          rows={2}
          text={task.instruction}
          onCommit={(instruction) => change({ instruction })}
        />
        <TextEntry label="Hint" rows={2} text={task.hint} onCommit={(hint) => change({ hint })} />
        <TextEntry
          label="Explanation, once solved"
          rows={3}
          text={task.explanation}
          onCommit={(explanation) => change({ explanation })}
        />
      </More>
    </>
  );
}
