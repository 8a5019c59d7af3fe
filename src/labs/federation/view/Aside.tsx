import { More } from '../../../ui/controls/groups.tsx';
import { formatPercent } from '../../../ui/format.ts';
import { AdvisorCard } from './AdvisorCard.tsx';
import type { FederationRun } from './moment.ts';
import { formatTime } from './words.ts';

function ClassResults({ result: { classes, names } }: Pick<FederationRun, 'result'>) {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">Class</th>
          <th scope="col">Mean</th>
          <th scope="col">Of its goal</th>
        </tr>
      </thead>
      <tbody>
        {classes.map(({ meanResponse, goalUsed }, index) => (
          <tr key={names.classes[index]}>
            <th scope="row">{names.classes[index]}</th>
            <td>{meanResponse === null ? '–' : formatTime(meanResponse)}</td>
            <td className={goalUsed !== null && goalUsed > 1 ? 'fault' : undefined}>
              {goalUsed === null ? '–' : formatPercent(goalUsed)}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Aside({ scenario, result }: FederationRun) {
  return (
    <>
      <AdvisorCard scenario={scenario} result={result} />
      {scenario.classes.length > 1 && (
        <More title="Each class over the run" startOpen>
          <ClassResults result={result} />
        </More>
      )}
    </>
  );
}
