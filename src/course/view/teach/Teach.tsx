import { useState } from 'react';
import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { More, Section } from '../../../ui/controls/groups.tsx';
import { useLive } from '../../../workbench/live.ts';
import { open, setParams, useView, useWorkbench } from '../../../workbench/store.ts';
import { type Assignment, MAX_TASKS } from '../../assignment.ts';
import { suggestGoal, suggestOpen } from '../../authoring.ts';
import { toTask } from '../../lesson.ts';
import type { Task } from '../../task.ts';
import { deleteDraft, saveDraft, useDraft } from '../drafts.ts';
import { useLessons } from '../lessons.ts';
import { AskFirst } from '../parts.tsx';
import { goTo } from '../route.ts';
import { TextEntry } from './inputs.tsx';
import { ShareAssignment } from './ShareAssignment.tsx';
import { DraftImport, DraftMenu } from './Shelf.tsx';
import { TaskEditor } from './TaskEditor.tsx';

/** `crypto.randomUUID` exists only on https, and a classroom server may not have that. */
const newId = (): string => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

function taskFromScreen(number: number) {
  const { view, setup, params } = useWorkbench.getState();
  const goal = suggestGoal(view.spec, view.headline[0], useLive.getState().run?.result.metrics);
  const start = setup.scenario;
  return { id: newId(), title: `Task ${number}`, goals: [goal], open: suggestOpen(start), tab: params.tab, start };
}

function startAssignment(): void {
  const { spec } = useWorkbench.getState().view;
  const fields = { format: 'assignment', version: 1, lab: spec.id, id: newId(), title: 'Homework' };
  setParams({ draft: saveDraft(spec, { ...fields, tasks: [taskFromScreen(1)] }).id });
}

/** Buttons, not a menu, whose arrow keys would add each lesson that they passed. */
function LessonChoice({ onChoose }: { onChoose(task: Task): void }) {
  return (
    <div className="course-list course-borrow">
      {useLessons().map((lesson) => (
        <button
          key={lesson.id}
          type="button"
          className="quiet"
          onClick={() => onChoose({ ...toTask(lesson), id: newId(), topic: undefined })}
        >
          {lesson.title}
        </button>
      ))}
    </div>
  );
}

function Editor({ draft }: { draft: Assignment }) {
  const { spec } = useView();
  const { tasks } = draft;
  const [chosen, choose] = useState(0);
  const [sharing, setSharing] = useState(false);
  const [borrowing, setBorrowing] = useState(false);
  const at = Math.min(chosen, tasks.length - 1);
  const save = (changes: object) => saveDraft(spec, { ...draft, ...changes });

  function setTasks(next: Partial<Task>[], index: number): void {
    const { start, tab } = save({ tasks: next }).tasks[index];
    choose(index);
    setBorrowing(false);
    open(start);
    setParams({ tab });
  }
  const add = (task: Partial<Task>) => setTasks([...tasks, task], tasks.length);
  const full = tasks.length >= MAX_TASKS;

  return (
    <>
      <TextEntry label="Assignment title" text={draft.title} onCommit={(title) => save({ title })} />
      <div className="row course-stages">
        <button type="button" onClick={() => goTo('learn', { trial: '1', draft: draft.id })}>
          Try as a student
        </button>
        <button type="button" aria-pressed={sharing} onClick={() => setSharing(!sharing)}>
          Hand out
        </button>
        <button type="button" onClick={() => goTo('mark')}>
          Mark answers
        </button>
      </div>
      {sharing && <ShareAssignment assignment={draft} />}
      <More title="Introduction">
        <TextEntry
          label="Shown above the list of tasks"
          rows={3}
          text={draft.text}
          onCommit={(text) => save({ text })}
        />
      </More>
      <Section title="Tasks">
        <div className="row">
          {tasks.map(({ id, title }, i) => (
            <button
              key={id}
              type="button"
              className="course-number"
              aria-label={`Task ${i + 1}`}
              title={title}
              aria-pressed={i === at}
              onClick={() => setTasks(tasks, i)}
            >
              {i + 1}
            </button>
          ))}
          <button type="button" disabled={full} onClick={() => add(taskFromScreen(tasks.length + 1))}>
            Add this screen
          </button>
          <button type="button" disabled={full} aria-expanded={borrowing} onClick={() => setBorrowing(!borrowing)}>
            Add a lesson
          </button>
        </div>
        {borrowing && <LessonChoice onChoose={add} />}
        <TaskEditor
          key={tasks[at].id}
          task={tasks[at]}
          change={(changes) => save({ tasks: tasks.with(at, { ...tasks[at], ...changes }) })}
        />
        {tasks.length > 1 && (
          <div className="row">
            <button
              type="button"
              disabled={at === 0}
              onClick={() => setTasks(tasks.toSpliced(at - 1, 2, tasks[at], tasks[at - 1]), at - 1)}
            >
              Move earlier
            </button>
            <AskFirst
              question={`Remove task ${at + 1}?`}
              onYes={() => setTasks(tasks.toSpliced(at, 1), Math.max(0, at - 1))}
            >
              Remove task
            </AskFirst>
          </div>
        )}
      </Section>
    </>
  );
}

export default function Teach() {
  const { drafts, draft, isStored } = useDraft();
  if (!draft)
    return (
      <>
        <p className="course-prose">Set homework that marks itself, with no accounts and no server.</p>
        <ol className="course-steps">
          <li>Set the lab up as students should find it.</li>
          <li>Give it goals, and choose the controls they may change.</li>
          <li>Hand out a link. Each student hands one back.</li>
          <li>Paste their links to get a table of marks.</li>
        </ol>
        <button type="button" className="primary" onClick={startAssignment}>
          Make this screen an assignment
        </button>
        <Section title="Or edit or mark one you have">
          <DraftImport />
        </Section>
      </>
    );
  return (
    <>
      {!isStored && (
        <FaultLine fault="This browser is not keeping your assignment. Use Hand out to save it before you leave." />
      )}
      {drafts.length > 1 && <DraftMenu />}
      <Editor key={draft.id} draft={draft} />
      <Section title="Other assignments">
        <div className="row">
          <button type="button" onClick={startAssignment}>
            New from this screen
          </button>
          <AskFirst question="Marking needs a copy. Delete it from this browser?" onYes={() => deleteDraft(draft)}>
            Delete this one
          </AskFirst>
        </div>
        <DraftImport />
      </Section>
    </>
  );
}
