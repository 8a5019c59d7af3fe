import { max } from 'd3-array';
import { BarCell } from '../../../ui/BarCell.tsx';
import { Section } from '../../../ui/controls/groups.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { useJobs } from '../../../workbench/jobs.ts';
import type { Trial, TrialTimes } from '../experiments/study.ts';
import { CONTENDER_NAMES, type Contender } from '../policy-names.ts';
import { hasForesight, withController } from '../scenario.ts';
import type { QueryProps } from './time.ts';
import { CONTENDER_COLORS, POLICY_KINDS } from './words.ts';

const CONTENDERS: Contender[] = [...POLICY_KINDS, 'bound'];
/** The searched references take 1,300 runs, so they are left out past this many machine-steps a run. */
const MAX_SEARCHED = 20_000;

/** Every policy's response time on this load. Only the open policy's bar changes with its settings. */
export function Race({ scenario, result: { metrics, baselineProgress } }: QueryProps) {
  const small = scenario.machines.length * baselineProgress.length <= MAX_SEARCHED;
  const contenders = CONTENDERS.filter((one) => small || !hasForesight(one));
  const neutral = withController(scenario, 'none');
  const trials = contenders.map((one): Trial => ({ scenario: neutral, contenders: [one], seeds: 1 }));
  const { inputs, values } = useJobs<TrialTimes, Trial>('trial', trials);
  const rows = contenders.map((contender) => {
    const current = contender === scenario.controller.kind;
    const raced = values[inputs.findIndex((trial) => trial.contenders[0] === contender)]?.[0][0];
    return { contender, current, time: current ? metrics.responseTime : raced };
  });
  const longest = max(rows, ({ time }) => time) ?? 1;
  return (
    <Section title="Race on this load">
      <table className="query-race">
        <tbody>
          {rows.map(({ contender, current, time }) => (
            <tr key={contender} data-contender={contender} aria-current={current}>
              <th scope="row">{CONTENDER_NAMES[contender]}</th>
              <BarCell share={(time ?? 0) / longest} color={CONTENDER_COLORS[contender]} width="100%" />
              <td>{time === undefined ? '…' : time === null ? 'unfinished' : `${formatNumber(time)} s`}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="note">
        {small ? 'The last three are yardsticks' : 'The bound is a yardstick'}, with the whole load known in advance.
        This is one seed; the experiments average many.
      </p>
    </Section>
  );
}
