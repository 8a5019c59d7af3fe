import { Fragment, type ReactNode } from 'react';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { FileButton } from '../../ui/controls/FileButton.tsx';
import { More } from '../../ui/controls/groups.tsx';
import { download } from '../../ui/download.ts';
import { setParams, useParam } from '../../workbench/store.ts';
import { AskFirst, Tick } from './parts.tsx';
import { changeProgress, type Entry, useProgress } from './progress-store.ts';
import { useRefusal } from './refusal.ts';
import { TaskView } from './TaskView.tsx';
import { showTask } from './working.ts';

interface TaskListProps {
  entries: Entry[];
  /** The link's parameter that names the open task, and the word for one. */
  noun: 'lesson' | 'task';
  /** The start of every key that a reset forgets. */
  scope: string;
  /** What stands above the list; `children` stand below it. */
  introduction: ReactNode;
  children?: ReactNode;
}

function Keeping({ scope, noun }: Pick<TaskListProps, 'scope' | 'noun'>) {
  const progress = useProgress();
  const { fault, tryFile } = useRefusal();
  const save = () => download('balance-lab-progress.json', new Blob([progress.toFile()], { type: 'application/json' }));
  return (
    <More title="Save or reset your progress" startOpen={!progress.isStored}>
      <p className="note">Progress is kept in this browser. A file carries it to another.</p>
      <div className="row">
        <button type="button" onClick={save}>
          Save as a file
        </button>
        <FileButton
          accept=".json"
          onFile={(file) => tryFile(file, (text) => changeProgress((all) => all.addFile(text)))}
        >
          Open a file
        </FileButton>
        <AskFirst
          question={`Forget your work on these ${noun}s?`}
          onYes={() => changeProgress((all) => all.reset(scope))}
        >
          Reset
        </AskFirst>
      </div>
      <FaultLine fault={fault} />
    </More>
  );
}

/** A run of tasks, built in or set by a lecturer: the list of them, or the one that the link names. */
export function TaskList({ entries, noun, scope, introduction, children }: TaskListProps) {
  const progress = useProgress();
  const wanted = useParam(noun);
  const at = entries.findIndex(({ task }) => task.id === wanted);
  const warning = !progress.isStored && (
    <FaultLine fault="This browser is not keeping your progress. Save it to a file before you leave." />
  );

  function go(entry?: Entry): void {
    setParams({ [noun]: entry?.task.id });
    if (entry) showTask(entry);
  }

  if (at >= 0) {
    const following = entries[at + 1];
    const bar = (
      <div className="row spread">
        <button type="button" className="small" onClick={() => go()}>
          All {noun}s
        </button>
        <span className="note">
          {[entries[at].task.topic, `${at + 1} of ${entries.length}`].filter(Boolean).join(' · ')}
        </span>
        {warning}
      </div>
    );
    const next = (
      <button
        type="button"
        className={progress.get(entries[at].key).solved ? 'primary' : undefined}
        onClick={() => go(following)}
      >
        {following ? `Next ${noun}` : 'Finish'}
      </button>
    );
    return <TaskView key={entries[at].key} entry={entries[at]} bar={bar} next={next} />;
  }

  const solved = entries.map(({ key }) => !!progress.get(key).solved);
  const count = solved.filter(Boolean).length;
  const upNext = entries[solved.indexOf(false)];
  return (
    <>
      {introduction}
      {wanted !== undefined && <FaultLine fault={`There is no ${noun} by the name in this link. Choose one below.`} />}
      {warning}
      <div className="row progress">
        <span className="note">
          {count} of {entries.length} solved
        </span>
        <progress aria-label="Solved" value={count} max={entries.length} />
        {upNext && (
          <button type="button" className="primary" onClick={() => go(upNext)}>
            {count > 0 ? 'Continue' : 'Start'}
          </button>
        )}
      </div>
      <div className="course-list">
        {entries.map((entry, i) => {
          const { id, title, topic } = entry.task;
          return (
            <Fragment key={id}>
              {topic && topic !== entries[i - 1]?.task.topic && <h3 className="eyebrow">{topic}</h3>}
              <button type="button" className="quiet" onClick={() => go(entry)}>
                <span className="note">{i + 1}</span>
                <span>{title}</span>
                <Tick done={solved[i]} label={solved[i] ? 'Solved' : 'Not solved'} />
              </button>
            </Fragment>
          );
        })}
      </div>
      {children}
      <Keeping scope={scope} noun={noun} />
    </>
  );
}
