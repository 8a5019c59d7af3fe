import { ascending } from 'd3-array';
import { memo, useState } from 'react';
import { isEqual } from '../../core/paths.ts';
import { MAX_PIN_NAME, MAX_PINS } from '../../scenario/link.ts';
import { Swatch } from '../../ui/chart/Legend.tsx';
import { PIN_DASHES } from '../../ui/chart/palette.ts';
import { More, Section } from '../../ui/controls/groups.tsx';
import { Toggle } from '../../ui/controls/Toggle.tsx';
import { TypedInput } from '../../ui/controls/TypedInput.tsx';
import { addPin, type Entrant, useEntrants } from '../../workbench/pins.ts';
import { SweepStatus } from '../../workbench/SweepStatus.tsx';
import { setPins, update, useView, useWorkbench } from '../../workbench/store.ts';
import type { Run, RunProps } from '../../workbench/view.ts';
import { Standings } from './Standings.tsx';
import './compare.css';

function UseButton({ name, scenario }: Entrant) {
  const current = useWorkbench((state) => isEqual(state.setup.scenario, scenario));
  return (
    <button
      type="button"
      className="small"
      disabled={current}
      aria-label={`Use ${name}`}
      onClick={() => update('', () => scenario)}
    >
      Use
    </button>
  );
}

function Pinned({ scenario, result, metrics }: RunProps & { metrics: string[] }) {
  const pins = useWorkbench((state) => state.setup.pins);
  const [entrants] = useEntrants(pins, false);
  if (pins.length === 0)
    return <p className="note">Press Pin to keep a run. It stays on the charts while you try the next.</p>;
  function rename(index: number, name: string): boolean {
    setPins(pins.with(index, { ...pins[index], name }), `pins.${index}`);
    return true;
  }
  const rows = entrants.map((entrant, index) => ({
    ...entrant,
    heading: (
      <span className="pin-key">
        <Swatch dash={PIN_DASHES[index]} />
        <TypedInput
          aria-label={`Name of pinned run ${index + 1}`}
          maxLength={MAX_PIN_NAME}
          text={entrant.name}
          onCommit={(name) => rename(index, name)}
        />
      </span>
    ),
    actions: (
      <>
        <UseButton {...entrant} />
        <button
          type="button"
          className="small"
          aria-label={`Unpin ${entrant.name}`}
          onClick={() => setPins(pins.toSpliced(index, 1))}
        >
          Unpin
        </button>
      </>
    ),
  }));
  return (
    <Standings
      label="Pinned runs"
      metrics={metrics}
      rows={[{ name: 'Now', scenario, metrics: result.metrics }, ...rows]}
    />
  );
}

/** Drawn again only when its own run changes, and not at every move of the slider. */
const Tile = memo(function Tile({ title, scenario, result }: Run & { title: string }) {
  const { describe, Thumbnail } = useView();
  return (
    <div className="stack" data-parameters={describe(scenario)}>
      {Thumbnail && <Thumbnail title={title} scenario={scenario} result={result} />}
    </div>
  );
});

function Race({ scenario, metrics }: RunProps & { metrics: string[] }) {
  const { spec, rivals, Thumbnail, thumbnailShows } = useView();
  const pins = useWorkbench((state) => state.setup.pins);
  const field = rivals(scenario);
  const [entrants, sweep] = useEntrants(field, Thumbnail !== undefined);
  const sign = spec.metrics[metrics[0]].better === 'higher' ? -1 : 1;
  const score = (entrant: Entrant) => {
    const value = entrant.metrics?.[metrics[0]];
    return typeof value === 'number' ? sign * value : Infinity;
  };
  // An outcome may be an edit behind, but Use and Pin must not bring back the old settings.
  const rows = entrants
    .map((entrant, index) => ({ ...entrant, ...field[index] }))
    .toSorted((a, b) => ascending(score(a), score(b)))
    .map((entrant) => ({
      ...entrant,
      actions: (
        <>
          <UseButton {...entrant} />
          <button
            type="button"
            className="small"
            disabled={pins.length >= MAX_PINS || pins.some((pin) => isEqual(pin.scenario, entrant.scenario))}
            aria-label={`Pin ${entrant.name}`}
            onClick={() => addPin(entrant)}
          >
            Pin
          </button>
        </>
      ),
    }));
  return (
    <Section title="The race: every method on this input" action={<SweepStatus sweep={sweep} />}>
      <Standings label="Race results" metrics={metrics} rows={rows} />
      {entrants.some(({ result }) => result) && <p className="note">{thumbnailShows}</p>}
      {Thumbnail && (
        <div className="tiles narrow">
          {entrants.map(
            ({ name, scenario, result }, place) =>
              result && (
                // biome-ignore lint/suspicious/noArrayIndexKey: a name changes with R, and its chart must stay in place
                <Tile key={place} title={name} scenario={scenario} result={result} />
              ),
          )}
        </div>
      )}
    </Section>
  );
}

const DETAIL = [
  { value: 'main', label: 'Main metrics' },
  { value: 'all', label: 'All metrics' },
];

export default function Compare(props: RunProps) {
  const { spec, headline } = useView();
  const [detail, setDetail] = useState('main');
  const metrics = detail === 'all' ? [...new Set([...headline, ...Object.keys(spec.metrics)])] : headline.slice(0, 5);
  return (
    <>
      <Section
        title="Pinned runs"
        action={<Toggle label="Detail" options={DETAIL} value={detail} onChange={setDetail} />}
      >
        <Pinned {...props} metrics={metrics} />
      </Section>
      <Race {...props} metrics={metrics} />
      <More title="What the metrics mean">
        <dl className="glossary">
          {Object.values(spec.metrics).map(({ label, meaning }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </More>
    </>
  );
}
