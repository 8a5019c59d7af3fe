import { More } from '../../../ui/controls/groups.tsx';
import { formatPercent } from '../../../ui/format.ts';
import { Headings } from '../../../ui/Headings.tsx';
import { AdvisorCard } from './AdvisorCard.tsx';
import type { FederationRun } from './moment.ts';
import { formatTime } from './words.ts';

function ClassResults({ result: { classes, names } }: Pick<FederationRun, 'result'>) {
  return (
    <table>
      <Headings columns={['Class', 'Mean', 'Of its goal']} />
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
