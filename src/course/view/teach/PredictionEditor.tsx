import { type EditorProps, TextEntry } from './inputs.tsx';

const BLANK = { question: 'What do you expect to happen?', options: ['It gets better', 'It gets worse'], answer: 0 };

export function PredictionEditor({ task: { prediction }, change }: EditorProps) {
  if (!prediction)
    return (
      <button type="button" onClick={() => change({ prediction: BLANK })}>
        Ask for a prediction
      </button>
    );
  function setOptions(text: string): void {
    const options = text.split('\n').flatMap((line) => line.trim() || []);
    if (prediction)
      change({
        prediction: { ...prediction, options, answer: Math.min(prediction.answer, Math.max(0, options.length - 1)) },
      });
  }
  return (
    <>
      <TextEntry
        label="Question"
        rows={2}
        text={prediction.question}
        onCommit={(question) => change({ prediction: { ...prediction, question } })}
      />
      <TextEntry
        label="Options, one on each line"
        rows={3}
        text={prediction.options.join('\n')}
        onCommit={setOptions}
      />
      <label className="course-label">
        The right option
        <select
          value={prediction.answer}
          onChange={({ target }) => change({ prediction: { ...prediction, answer: Number(target.value) } })}
        >
          {prediction.options.map((option, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: an option is named by its place
            <option key={i} value={i}>
              {option}
            </option>
          ))}
        </select>
      </label>
      <button type="button" onClick={() => change({ prediction: undefined })}>
        Remove the prediction
      </button>
    </>
  );
}
