import { useMemo, useState } from 'react';
import { Section } from '../../ui/controls/groups.tsx';
import { answerLink, writeAnswer } from '../answer.ts';
import type { Assignment } from '../assignment.ts';
import { MAX_TITLE } from '../task.ts';
import { LinkBox, Prose } from './parts.tsx';
import { assignmentEntries, assignmentScope, type Entry, useProgress } from './progress-store.ts';
import { TaskList } from './TaskList.tsx';

function HandIn({ assignment, entries }: { assignment: Assignment; entries: Entry[] }) {
  const progress = useProgress();
  const [name, setName] = useState('');
  const work = new Map(entries.map(({ task, key }) => [task, progress.get(key)]));
  const write = () =>
    answerLink(writeAnswer(assignment, name, (task) => work.get(task)?.solved ?? work.get(task)?.attempt));
  return (
    <Section title="Hand in">
      <label className="course-label">
        Your name
        <input
          value={name}
          maxLength={MAX_TITLE}
          autoComplete="name"
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      {name.trim() && <LinkBox label="Answer link" write={write} />}
      <p className="note">
        {name.trim() ? 'Send this link to your lecturer.' : 'Type your name to get a link for your lecturer.'} It holds
        your solution to each solved task, and your last attempt at the others.
      </p>
    </Section>
  );
}

/** An assignment as a student sees it. */
export function Homework({ assignment }: { assignment: Assignment }) {
  const entries = useMemo(() => assignmentEntries(assignment), [assignment]);
  const introduction = (
    <div className="stack course-task">
      <h3>{assignment.title}</h3>
      <Prose text={assignment.text} />
    </div>
  );
  return (
    <TaskList entries={entries} noun="task" scope={assignmentScope(assignment)} introduction={introduction}>
      <HandIn assignment={assignment} entries={entries} />
    </TaskList>
  );
}
