import { useView } from '../../workbench/store.ts';
import { describeGoal, describeResult } from '../goals.ts';
import type { Task } from '../task.ts';
import type { Verdict } from '../verdict.ts';
import { Tick } from './parts.tsx';

/** A task's goals, each with the figure that a scenario reaches. */
export function Goals({ task, verdict }: { task: Task; verdict?: Verdict }) {
  const { metrics } = useView().spec;
  return (
    <>
      <ul className="course-goals">
        {task.goals.map((goal, i) => {
          const result = verdict?.goals[i];
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: goals have no identity but their place
            <li key={i} title={metrics[goal.metric].meaning}>
              <Tick done={result?.met ?? false} label={result?.met ? 'Met' : 'Not met'} />
              <span>{describeGoal(goal, metrics)}</span>
              <b>{result ? describeResult(goal, result, metrics) : '…'}</b>
            </li>
          );
        })}
      </ul>
      {verdict?.goals.length === 0 && <p className="note">There is no run to check until the setting is fixed.</p>}
      {task.seeds.length > 1 && (
        <p className="note">
          Checked over {task.seeds.length} random runs. The charts show one; change Seed to see others.
        </p>
      )}
    </>
  );
}
