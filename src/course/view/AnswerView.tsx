import { readScenario } from '../../scenario/read.ts';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { open, useView } from '../../workbench/store.ts';
import type { Answer } from '../answer.ts';
import { useRefusal } from './refusal.ts';

/** What an answer link holds, task by task. It shows no marks, since those need the lecturer's own copy. */
export function AnswerView({ answer }: { answer: Answer }) {
  const { spec } = useView();
  const { fault, tryTo } = useRefusal();
  return (
    <div className="stack course-task">
      <h3>{answer.title}</h3>
      <p className="course-prose">
        The answer of <b>{answer.name}</b>.{' '}
        {answer.tasks.length > 0 ? 'Choose a task to see the settings handed in.' : 'No task was attempted.'}
      </p>
      <div className="course-list">
        {answer.tasks.map(({ id, title, scenario }, i) => (
          <button
            key={id}
            type="button"
            className="quiet"
            onClick={() => tryTo(() => open(readScenario(spec, scenario)))}
          >
            <span className="note">{i + 1}</span>
            <span>{title}</span>
          </button>
        ))}
      </div>
      <FaultLine fault={fault} />
    </div>
  );
}
