import { type ReactNode, useEffect, useRef } from 'react';
import { isEqual } from '../../core/paths.ts';
import type { Scenario } from '../../labs/lab.ts';
import { More } from '../../ui/controls/groups.tsx';
import { open, useScenario } from '../../workbench/store.ts';
import type { Prediction } from '../task.ts';
import { Goals } from './Goals.tsx';
import { Prose } from './parts.tsx';
import { changeProgress, type Entry, useProgress } from './progress-store.ts';
import { goToUnlocked, useUnlockedControls } from './unlocked.ts';
import { useWorking } from './working.ts';

function Predict({ prediction, storeKey }: { prediction: Prediction; storeKey: string }) {
  const { predicted } = useProgress().get(storeKey);
  return (
    <fieldset className="course-predict">
      <legend>
        <span className="eyebrow">Predict</span>
        {prediction.question}
      </legend>
      {prediction.options.map((option, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an option is named by its place
        <label key={i}>
          <input
            type="radio"
            name="prediction"
            checked={predicted === i}
            onChange={() => changeProgress((progress) => progress.update(storeKey, { predicted: i }))}
          />
          {option}
        </label>
      ))}
    </fieldset>
  );
}

function Outcome({
  prediction: { question, options, answer },
  predicted,
}: {
  prediction: Prediction;
  predicted?: number;
}) {
  const wrong = predicted !== undefined && predicted !== answer && options[predicted];
  return (
    <div className="course-outcome">
      <p className="note">{question}</p>
      <p>
        <b>{options[answer]}</b>
      </p>
      {predicted === answer && <p className="note">Just as you predicted.</p>}
      {wrong && <p className="note">You predicted: {wrong}</p>}
    </div>
  );
}

/** One task, beside the live lab. `bar` is the way back to the list, and `next` the way on. */
export function TaskView({ entry, bar, next }: { entry: Entry; bar: ReactNode; next: ReactNode }) {
  const { task, key } = entry;
  const { prediction } = task;
  const { verdict } = useWorking(entry);
  useUnlockedControls(task);
  const scenario = useScenario<Scenario>();
  const { predicted, solved } = useProgress().get(key);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  const story = <Prose text={task.text} />;
  return (
    <article className="stack course-task">
      {bar}
      <h3 ref={heading} tabIndex={-1}>
        {task.title}
      </h3>
      {solved && task.text ? <More title="Read the introduction again">{story}</More> : story}
      {prediction && !solved && <Predict prediction={prediction} storeKey={key} />}
      <section className="stack course-card" aria-label="Goal" data-solved={!!solved}>
        <header>
          <h4 className="eyebrow" aria-live="polite">
            {solved ? 'Solved' : 'Your goal'}
          </h4>
          <button type="button" className="small" onClick={goToUnlocked}>
            Go to the control
          </button>
        </header>
        <Prose text={task.instruction} />
        <Goals task={task} verdict={verdict} />
      </section>
      {solved ? (
        <>
          {prediction && <Outcome prediction={prediction} predicted={predicted} />}
          <Prose text={task.explanation} />
        </>
      ) : (
        task.hint && (
          <More title="Hint">
            <Prose text={task.hint} />
          </More>
        )
      )}
      <div className="row spread">
        <button type="button" disabled={isEqual(scenario, task.start)} onClick={() => open(task.start)}>
          Back to the start
        </button>
        {next}
      </div>
    </article>
  );
}
