import { memo } from 'react';
import { Swatch } from '../ui/chart/Legend.tsx';
import { PIN_DASHES } from '../ui/chart/palette.ts';
import { Scroll } from '../ui/controls/groups.tsx';
import { sentence } from '../ui/format.ts';
import { useFault, useLive } from '../workbench/live.ts';
import { formatMetric } from '../workbench/metrics.ts';
import type { Entrant } from '../workbench/pins.ts';
import { setPins, useView, useWorkbench } from '../workbench/store.ts';
import type { PinnedRun, Verdict } from '../workbench/view.ts';

function useVerdict(): Verdict {
  const view = useView();
  const { run, status, fault: failure } = useLive();
  const fault = useFault();
  if (fault) {
    const headline = fault !== failure ? 'A value needs fixing' : fault.path ? 'Unsolvable' : 'The run failed';
    return {
      tone: 'bad',
      headline,
      detail: `${sentence(fault.reason)}${run ? ' The charts show the last good run.' : ''}`,
    };
  }
  if (status === 'cancelled') return { tone: 'warn', headline: 'Cancelled', detail: 'The run did not reach its end.' };
  if (!run || status === 'running')
    return { tone: 'warn', headline: 'Running…', detail: 'The verdict comes at the end.' };
  return view.verdict(run);
}

export const VerdictCard = memo(function VerdictCard() {
  const { tone, headline, detail } = useVerdict();
  return (
    <section className="verdict" data-tone={tone} aria-label="Verdict">
      <h2 aria-live="polite">{headline}</h2>
      <p>{detail}</p>
    </section>
  );
});

function PinKey() {
  const pins = useWorkbench((state) => state.setup.pins);
  return pins.map(({ name }, index) => (
    <div className="pin-key" key={String(PIN_DASHES[index])}>
      <Swatch dash={PIN_DASHES[index]} />
      <span>{name}</span>
      <button
        type="button"
        className="small quiet"
        aria-label={`Unpin ${name}`}
        onClick={() => setPins(pins.toSpliced(index, 1))}
      >
        Unpin
      </button>
    </div>
  ));
}

/** The right column beneath the verdict: the metrics, now against pinned, and whatever the lab adds. */
export const Findings = memo(function Findings({ entrants, pins }: { entrants: Entrant[]; pins: PinnedRun[] }) {
  const { spec, headline, Aside } = useView();
  const run = useLive((live) => live.run);
  const finished = useLive((live) => live.status === 'done');
  const stale = useFault() !== null;
  if (!run) return <PinKey />;
  return (
    <div className="stack findings" data-stale={stale}>
      <Scroll label="Metrics">
        <table className="metrics">
          {entrants.length > 0 && (
            <thead>
              <tr>
                <td />
                <th scope="col">Now</th>
                {entrants.map(({ name }, index) => (
                  <th scope="col" key={String(PIN_DASHES[index])} title={name}>
                    <Swatch dash={PIN_DASHES[index]} />
                    <span className="unseen">{name}</span>
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {headline.map((name) => (
              <tr key={name}>
                <th scope="row" title={spec.metrics[name].meaning}>
                  {spec.metrics[name].label}
                </th>
                <td className="now">
                  {formatMetric(finished ? run.result.metrics[name] : undefined, spec.metrics[name])}
                </td>
                {entrants.map(({ metrics, refusal }, index) => (
                  <td key={String(PIN_DASHES[index])}>
                    {refusal ? '–' : formatMetric(metrics?.[name], spec.metrics[name])}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      {entrants.length > 0 && (
        <div>
          <PinKey />
        </div>
      )}
      {Aside && <Aside {...run} pins={pins} />}
    </div>
  );
});
