import { useMemo } from 'react';
import { pack, unpack } from '../../scenario/pack.ts';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { FileButton } from '../../ui/controls/FileButton.tsx';
import { More } from '../../ui/controls/groups.tsx';
import { useParam, useView } from '../../workbench/store.ts';
import { readAnswer } from '../answer.ts';
import { readAssignment, unwrapAssignment } from '../assignment.ts';
import { AnswerView } from './AnswerView.tsx';
import { useDraft } from './drafts.ts';
import { Homework } from './Homework.tsx';
import { useLessons } from './lessons.ts';
import { lessonEntries, lessonScope } from './progress-store.ts';
import { attempt, useRefusal } from './refusal.ts';
import { goTo } from './route.ts';
import { TaskList } from './TaskList.tsx';

function Lessons() {
  const { spec } = useView();
  const lessons = useLessons();
  const entries = useMemo(() => lessonEntries(spec.id, lessons), [spec, lessons]);
  const { fault, tryFile } = useRefusal();
  const openFile = (text: string) => goTo('learn', { assignment: pack(readAssignment(spec, unwrapAssignment(text))) });
  const introduction = (
    <p className="course-prose">Short lessons in the live lab. Predict, tune until the goal is met, then read why.</p>
  );
  return (
    <TaskList entries={entries} noun="lesson" scope={lessonScope(spec.id)} introduction={introduction}>
      <More title="Homework">
        <p className="note">An assignment comes as a link, which opens here, or as a file.</p>
        <div className="row">
          <FileButton accept=".json" onFile={(file) => tryFile(file, openFile)}>
            Open an assignment
          </FileButton>
          <button type="button" onClick={() => goTo('teach')}>
            Write or mark one
          </button>
        </div>
        <FaultLine fault={fault} />
      </More>
    </TaskList>
  );
}

/** The lecturer's own draft. It is read from storage, so the address bar never pairs it with her solution. */
function Trial() {
  const { draft } = useDraft();
  return (
    <>
      <div className="row spread course-trial">
        <span>{draft ? 'This is what a student sees.' : 'This draft is in another browser.'}</span>
        <button type="button" className="small" onClick={() => goTo('teach')}>
          Back to editing
        </button>
      </div>
      {draft && <Homework assignment={draft} />}
    </>
  );
}

export default function Learn() {
  const { spec } = useView();
  const assignment = useParam('assignment');
  const answer = useParam('answer');
  const trial = useParam('trial');
  const linked = useMemo(
    () =>
      attempt(() => {
        if (answer !== undefined) return <AnswerView answer={readAnswer(answer)} />;
        return assignment === undefined ? undefined : (
          <Homework assignment={readAssignment(spec, unpack(assignment))} />
        );
      }),
    [spec, assignment, answer],
  );
  if (trial) return <Trial />;
  if (!linked.value && !linked.fault) return <Lessons />;
  return (
    <>
      {linked.value}
      <FaultLine fault={linked.fault} />
      <button type="button" className="small quiet course-leave" onClick={() => goTo('learn')}>
        Go to the built-in lessons
      </button>
    </>
  );
}
