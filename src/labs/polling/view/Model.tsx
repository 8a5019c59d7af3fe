import { JumpButton } from '../../../ui/chart/jump.tsx';
import { BAD, GOOD } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { EmptyTab } from '../../../workbench/EmptyTab.tsx';
import { edit } from '../../../workbench/store.ts';
import type { ArxModel, Fit } from '../result.ts';
import { isModelBased } from '../scenario.ts';
import { useFocus } from './CloseUp.tsx';
import { InputOutput, ResponseCurve } from './FitCharts.tsx';
import { REJECTIONS } from './rejections.ts';
import { type PollingProps, type PollingRun, pollAt, timeAxis } from './series.ts';

const TERMS: Record<keyof ArxModel, string> = { a1: ' y(k−1)', a2: ' y(k−2)', b1: ' u(k)', b2: ' u(k−1)', d: '' };
const ACCEPTED = { label: 'accepted', color: GOOD, marker: 0 };
const REJECTED = { label: 'rejected', color: BAD, marker: 1 };
/** More dots than this merge into a bar anyway. */
const MAX_DOTS = 500;

function equation(model: ArxModel): string {
  const terms = (Object.keys(TERMS) as (keyof ArxModel)[])
    .filter((name) => model[name] !== 0)
    .map((name) => `${model[name] < 0 ? '−' : '+'} ${formatNumber(Math.abs(model[name]))}${TERMS[name]}`)
    // A line may break only between terms.
    .map((term) => term.replaceAll(' ', '\u00a0'));
  return `y(k) = ${terms.join(' ').replace(/^\+\s/, '') || 0}`;
}

function outcome({ gain, rejection }: Fit): string {
  if (rejection) return `Rejected: ${REJECTIONS[rejection]}.`;
  const text = gain.map((entry) => formatNumber(entry)).join(', ');
  return `Accepted, with K = ${gain.length > 1 ? `[${text}]` : text}.`;
}

function FitStrip({ scenario, result: { fits, polls }, chosen }: PollingRun & { chosen: Fit }) {
  const stride = Math.ceil(fits.length / MAX_DOTS);
  const time = timeAxis(scenario);
  return (
    <TimeChart
      title="Fits"
      description="When each model was fitted, and whether it was accepted."
      time={time}
      xLabel={`time (${time.unit})`}
      margins={{ left: 62, right: 20 }}
      y={{ names: [ACCEPTED.label, REJECTED.label] }}
      shades={[
        {
          label: 'polls shown above',
          spans: [[polls.time[chosen.first - 1], polls.time[chosen.last]]],
          color: 'var(--muted)',
        },
      ]}
      dots={fits
        .filter((_, index) => index % stride === 0)
        .map(({ last, rejection }) => ({
          ...(rejection ? REJECTED : ACCEPTED),
          label: undefined,
          x: polls.time[last],
          y: rejection ? 1 : 0,
        }))}
      height={4.25}
      grow={0}
    />
  );
}

function NoModel() {
  const offers = { 'Use proportional control': () => edit('controller', { kind: 'proportional' }) };
  return (
    <EmptyTab path="controller" offers={offers}>
      This method fits no model. The paper’s controllers first learn how the error y follows the wait between polls.
    </EmptyTab>
  );
}

export default function Model({ scenario, result }: PollingProps) {
  const run = { scenario, result };
  const { fits, polls } = result;
  const k = pollAt(result, useFocus(run));
  if (!isModelBased(scenario.controller)) return <NoModel />;
  if (fits.length === 0) return <p className="note">The trace ends before there are enough polls for a fit.</p>;

  // The fit that the chosen moment's poll goes into.
  const ahead = fits.findIndex(({ last }) => last >= k);
  const index = ahead < 0 ? fits.length - 1 : ahead;
  const fit = fits[index];
  return (
    <>
      <div className="row spread">
        <div>
          <p>
            <strong>
              Fit {index + 1} of {fits.length}.
            </strong>{' '}
            {outcome(fit)}
          </p>
          <p className="note">{fit.model ? equation(fit.model) : 'No equation.'}</p>
        </div>
        <div className="row">
          <JumpButton to={polls.time[fits[index - 1]?.last]}>Previous fit</JumpButton>
          <JumpButton to={polls.time[fits[index + 1]?.last]}>Next fit</JumpButton>
        </div>
      </div>
      <div className="polling-duo">
        <InputOutput {...run} fit={fit} />
        <ResponseCurve {...run} fit={fit} />
      </div>
      <FitStrip {...run} chosen={fit} />
      <Transport time={timeAxis(scenario)} />
    </>
  );
}
