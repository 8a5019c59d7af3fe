import type { DragEvent } from 'react';
import { FaultLine } from '../../../ui/controls/FaultLine.tsx';
import { FileButton } from '../../../ui/controls/FileButton.tsx';
import { Section } from '../../../ui/controls/groups.tsx';
import { ProgressBar } from '../../../ui/controls/ProgressBar.tsx';
import type { Assignment } from '../../assignment.ts';
import { MAX_CLASS_BYTES, readSubmissions } from '../../submissions.ts';
import { useDraft } from '../drafts.ts';
import { useRefusal } from '../refusal.ts';
import { goTo } from '../route.ts';
import { MarksTable } from './MarksTable.tsx';
import { useMarking } from './marking.ts';
import { DraftImport, DraftMenu } from './Shelf.tsx';

/** What was pasted for each assignment, kept while the lecturer goes to look at a task. */
const pasted = new Map<string, string>();

function Answers({ assignment }: { assignment: Assignment }) {
  const { done, marks, start, cancel } = useMarking(assignment);
  const { fault, tryTo, tryFile } = useRefusal();
  const markText = (text: string) => void start(readSubmissions(text));
  const markFile = (file: File) => tryFile(file, markText, MAX_CLASS_BYTES);

  function onDrop(event: DragEvent): void {
    const [file] = event.dataTransfer.files;
    if (!file) return;
    event.preventDefault();
    void markFile(file);
  }

  return (
    <>
      <Section title="The class’s answers">
        <textarea
          className="code course-drop"
          aria-label="Answer links"
          placeholder="Paste answer links here, one on each line, or drop a CSV file that holds them in any column."
          rows={4}
          wrap="off"
          spellCheck={false}
          defaultValue={pasted.get(assignment.id)}
          onChange={({ target }) => pasted.set(assignment.id, target.value)}
          onDragOver={(event) => event.preventDefault()}
          onDrop={onDrop}
        />
        <div className="row">
          <button
            type="button"
            className={marks ? undefined : 'primary'}
            onClick={() => tryTo(() => markText(pasted.get(assignment.id) ?? ''))}
          >
            Mark these links
          </button>
          <FileButton accept=".csv,.tsv,.txt" onFile={markFile}>
            Mark a CSV file
          </FileButton>
        </div>
        <FaultLine fault={fault} />
        {done !== undefined && <ProgressBar label="Marking" done={done} onCancel={cancel} />}
      </Section>
      {marks && (
        <div className="course-results">
          <MarksTable assignment={assignment} marks={marks} />
        </div>
      )}
    </>
  );
}

export default function Mark() {
  const { draft } = useDraft();
  return (
    <div className="course-marking">
      <Section
        title="Your copy of the assignment"
        action={
          draft && (
            <button type="button" className="small" onClick={() => goTo('teach')}>
              Back to editing
            </button>
          )
        }
      >
        <DraftMenu />
        <DraftImport />
        <p className="note">
          Every answer is run again on this computer, against the goals and locks in your copy. Nothing is uploaded.
        </p>
      </Section>
      {draft ? (
        <Answers key={JSON.stringify(draft)} assignment={draft} />
      ) : (
        <p className="note">Open your assignment first, then paste the answers.</p>
      )}
    </div>
  );
}
