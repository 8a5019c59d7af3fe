import { JumpButton } from '../../../ui/chart/jump.tsx';
import { Section } from '../../../ui/controls/groups.tsx';
import { formatNumber, grouped } from '../../../ui/format.ts';
import { isModelBased } from '../scenario.ts';
import { useFocus } from './CloseUp.tsx';
import { duration, type PollingRun, pollAt } from './series.ts';

function decision({ scenario, result: { polls, fits } }: PollingRun, k: number): string {
  if (k + 1 === polls.time.length)
    return scenario.controller.kind === 'manual' ? 'This is your latest poll.' : 'No poll follows.';
  const [requested, ttr] = [polls.requested[k + 1], polls.ttr[k + 1]];
  const wait = duration(scenario, ttr);
  const fit = fits.findLast(({ last, rejection }) => last <= k && !rejection);
  if (isModelBased(scenario.controller) && !fit) return `There is no model yet, so it probes with a wait of ${wait}.`;
  if (requested === ttr) return `The next wait is ${wait}.`;
  return `It asks for ${formatNumber(requested)}, which is ${requested > ttr ? 'over the cap' : 'below 1'}, and waits ${wait}.`;
}

/** One turn of the loop in numbers: what the poll found, and what the method did about it. */
export function PollInspector(run: PollingRun) {
  const { polls, trace } = run.result;

  const k = pollAt(run.result, useFocus(run));
  const rows = [
    ['Waited', duration(run.scenario, polls.ttr[k])],
    ['More than c wrong for', duration(run.scenario, polls.violated[k] - polls.violated[k - 1])],
    ['Change found', formatNumber(trace[polls.time[k]] - trace[polls.time[k - 1]])],
    ['y = (|change| − c) / c', formatNumber(Math.round(1000 * polls.y[k]) / 1000)],
  ];
  return (
    <Section
      title={`Poll ${grouped(k)}`}
      action={<span className="note">at {duration(run.scenario, polls.time[k])}</span>}
    >
      <div className="row">
        <JumpButton to={polls.time[k - 1]}>Previous poll</JumpButton>
        <JumpButton to={polls.time[k + 1]}>Next poll</JumpButton>
      </div>
      {k > 0 && (
        <table className="metrics">
          <tbody>
            {rows.map(([label, value]) => (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td className="now">{value}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p className="note">
        {k === 0 && 'It fills the cache. '}
        {decision(run, k)}
      </p>
    </Section>
  );
}
