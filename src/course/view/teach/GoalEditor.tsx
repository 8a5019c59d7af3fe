import { range } from 'd3-array';
import { readNumber } from '../../../core/text/number.ts';
import { useLive } from '../../../workbench/live.ts';
import { useView } from '../../../workbench/store.ts';
import { suggestGoal } from '../../authoring.ts';
import { type Goal, MAX_GOALS, MAX_SEEDS } from '../../task.ts';
import { type EditorProps, TextEntry } from './inputs.tsx';

const metricsOnScreen = () => useLive.getState().run?.result.metrics;

interface GoalProps {
  goal: Goal;
  seeded: boolean;
  onChange(goal: Goal): void;
  onRemove?(): void;
}

function Bounds({ goal, onChange }: GoalProps) {
  const { unit } = useView().spec.metrics[goal.metric];
  const scale = unit === 'share' ? 100 : 1;
  // Scaling by 100 leaves rounding error in the last digits.
  const tidy = (value: number) => Number(value.toPrecision(12));
  const suffix = unit ? ` (${unit === 'share' ? '%' : unit})` : '';
  return (
    <div className="course-pair">
      {(['atLeast', 'atMost'] as const).map((bound) => (
        <TextEntry
          key={bound}
          label={`${bound === 'atLeast' ? 'At least' : 'At most'}${suffix}`}
          placeholder="any"
          text={goal[bound] === undefined ? '' : String(tidy(goal[bound] * scale))}
          onCommit={(text) =>
            onChange({ ...goal, [bound]: text.trim() ? tidy(readNumber(text.replace('%', '')) / scale) : undefined })
          }
        />
      ))}
    </div>
  );
}

/** A goal on a word, such as the verdict, is set by example, since only the lab knows which words there are. */
function Example({ goal, onChange }: GoalProps) {
  const shown = useLive((live) => live.run?.result.metrics[goal.metric]);
  const usable = (typeof shown === 'string' || typeof shown === 'boolean') && shown !== goal.equals;
  return (
    <div className="row spread">
      <span>Must be “{String(goal.equals)}”</span>
      <button
        type="button"
        className="small"
        disabled={!usable}
        onClick={() => usable && onChange({ ...goal, equals: shown })}
      >
        Take it from the screen
      </button>
    </div>
  );
}

function GoalFields(props: GoalProps) {
  const { goal, seeded, onChange, onRemove } = props;
  const { spec } = useView();
  return (
    <div className="stack course-goal">
      <div className="row spread">
        <select
          aria-label="Metric"
          value={goal.metric}
          onChange={({ target }) => onChange(suggestGoal(spec, target.value, metricsOnScreen()))}
        >
          {Object.entries(spec.metrics).map(([name, { label }]) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </select>
        {onRemove && (
          <button type="button" className="small quiet" onClick={onRemove}>
            Remove goal
          </button>
        )}
      </div>
      {goal.equals === undefined ? <Bounds {...props} /> : <Example {...props} />}
      {seeded && goal.equals === undefined && (
        <label className="row">
          <input
            type="checkbox"
            checked={goal.over === 'every'}
            onChange={({ target }) => onChange({ ...goal, over: target.checked ? 'every' : 'mean' })}
          />
          On every run, not just on average
        </label>
      )}
    </div>
  );
}

export function GoalEditor({ task: { goals, seeds }, change }: EditorProps) {
  const { spec, headline } = useView();
  const unused = headline.find((name) => goals.every(({ metric }) => metric !== name)) ?? headline[0];
  function setRuns(text: string): void {
    const runs = readNumber(text);
    if (!Number.isInteger(runs) || runs < 1 || runs > MAX_SEEDS)
      throw new Error(`must be a whole number from 1 to ${MAX_SEEDS}`);
    change({ seeds: runs > 1 ? range(1, runs + 1) : [] });
  }
  return (
    <>
      {goals.map((goal, i) => (
        <GoalFields
          // biome-ignore lint/suspicious/noArrayIndexKey: goals have no identity but their place
          key={i}
          goal={goal}
          seeded={seeds.length > 1}
          onChange={(changed) => change({ goals: goals.with(i, changed) })}
          onRemove={goals.length > 1 ? () => change({ goals: goals.toSpliced(i, 1) }) : undefined}
        />
      ))}
      <div className="row spread course-runs">
        <button
          type="button"
          disabled={goals.length >= MAX_GOALS}
          onClick={() => change({ goals: [...goals, suggestGoal(spec, unused, metricsOnScreen())] })}
        >
          Add a goal
        </button>
        <TextEntry label="Random runs to check" text={String(seeds.length || 1)} onCommit={setRuns} />
      </div>
    </>
  );
}
