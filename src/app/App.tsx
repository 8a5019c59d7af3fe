import { memo, useEffect, useMemo, useRef } from 'react';
import { Boundary } from '../ui/Boundary.tsx';
import { PIN_DASHES } from '../ui/chart/palette.ts';
import { More } from '../ui/controls/groups.tsx';
import { useEntrants } from '../workbench/pins.ts';
import { notify, setParams, useParam, useScenario, useView, useWorkbench } from '../workbench/store.ts';
import { Findings, VerdictCard } from './Findings.tsx';
import { Header } from './Header.tsx';
import { LABS } from './labs.ts';
import { applyUpdate, useUpdate } from './offline.ts';
import { PANELS, type Panel } from './panels.ts';
import { type NearestPreset, useNearestPreset } from './preset.ts';
import { Stage } from './Stage.tsx';

function Notice() {
  const notice = useWorkbench((state) => state.notice);
  return (
    notice && (
      <div className="notice" role="alert">
        <p>{notice}</p>
        <button type="button" className="small" onClick={() => notify(null)}>
          Dismiss
        </button>
      </div>
    )
  );
}

function UpdateNotice() {
  const waiting = useUpdate((update) => update.waiting);
  return (
    waiting && (
      <div className="notice" role="status">
        <p>A newer Balance Lab is ready. Updating keeps the scenario on screen.</p>
        <button type="button" className="small" onClick={applyUpdate}>
          Update
        </button>
      </div>
    )
  );
}

function OpenPanel({ panel: { title, Component } }: { panel: Panel }) {
  const heading = useRef<HTMLHeadingElement>(null);
  // A keyboard, and a phone's scroll position, should land on what was just opened, and go back when it closes.
  useEffect(() => {
    const opener = document.activeElement as HTMLElement;
    heading.current?.focus();
    return () => {
      if (document.activeElement === document.body) opener.focus();
    };
  }, []);
  return (
    <section className="panel stack" aria-label={title}>
      <header>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" className="small" onClick={() => setParams({ panel: undefined })}>
          Close
        </button>
      </header>
      <Boundary>
        <Component />
      </Boundary>
    </section>
  );
}

function Controls() {
  const { Controls, Knob } = useView();
  const scenario = useScenario();
  return (
    <>
      <section className="controls stack" aria-label="Settings">
        <Boundary retryOn={scenario}>
          <Controls scenario={scenario} />
        </Boundary>
      </section>
      <section className="knob" aria-label="Main setting">
        <Knob scenario={scenario} />
      </section>
    </>
  );
}

const Results = memo(function Results({ panel, preset, edited }: { panel?: Panel } & Omit<NearestPreset, 'name'>) {
  const { id } = useView().spec;
  const [entrants] = useEntrants(useWorkbench((state) => state.setup.pins));
  const pins = useMemo(
    () =>
      entrants.flatMap(({ name, scenario, result }, index) =>
        result ? [{ name, scenario, result, dash: PIN_DASHES[index] }] : [],
      ),
    [entrants],
  );
  return (
    <>
      <div className="middle">
        <p className="lead" data-edited={edited}>
          {edited && preset && 'Before your edits: '}
          {preset?.notice ?? LABS[id].question}
        </p>
        <Stage pins={pins} />
      </div>
      <div className="side stack">
        <VerdictCard />
        {panel && <OpenPanel key={panel.title} panel={panel} />}
        {(!panel || panel.findings) && (
          <Boundary retryOn={preset}>
            <Findings entrants={entrants} pins={pins} />
            {preset?.assumed && (
              <More title="What we assumed">
                <p className="note">{preset.assumed}</p>
              </More>
            )}
          </Boundary>
        )}
      </div>
    </>
  );
});

function Lab() {
  const nearest = useNearestPreset();
  // A preset's line would give away a lesson's answer.
  const inTask = useWorkbench((state) => state.restriction.open !== null);
  const name = useParam('panel') ?? '';
  const panel = Object.hasOwn(PANELS, name) ? PANELS[name] : undefined;
  return (
    <>
      <Header nearest={nearest} />
      <Notice />
      <UpdateNotice />
      {panel?.place === 'whole' ? (
        <main className="whole">
          <OpenPanel key={name} panel={panel} />
        </main>
      ) : (
        <main className="bench" data-panel={panel !== undefined} data-settings={name === 'settings'}>
          <Controls />
          <Results panel={panel} preset={inTask ? undefined : nearest.preset} edited={nearest.edited} />
        </main>
      )}
    </>
  );
}

export function App() {
  const id = useWorkbench((state) => state.view?.spec.id);
  return id ? (
    <Boundary key={id}>
      <title>{`${LABS[id].title} · Balance Lab`}</title>
      <Lab />
    </Boundary>
  ) : (
    <Notice />
  );
}
