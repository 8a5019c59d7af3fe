import { lazy, memo, useDeferredValue, useMemo } from 'react';
import type { Result, Scenario } from '../labs/lab.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { ProgressBar } from '../ui/controls/ProgressBar.tsx';
import { cancelRun, rerun, useFault, useLive } from '../workbench/live.ts';
import { setParams, useParam, useView } from '../workbench/store.ts';
import type { PinnedRun, Run, Tab } from '../workbench/view.ts';

const COMPARE: Tab<Scenario, Result> = {
  id: 'compare',
  label: 'Compare',
  Component: lazy(() => import('./compare/Compare.tsx')),
};

function RunStatus() {
  const status = useLive((live) => live.status);
  const done = useLive((live) => live.done);
  const fault = useFault();
  if (fault) return <span className="stale-flag">Out of date</span>;
  if (status === 'running') return <ProgressBar label="Running" done={done} onCancel={cancelRun} />;
  return (
    status === 'cancelled' && (
      <span className="row note">
        Cancelled before the end.
        <button type="button" className="small" onClick={rerun}>
          Run again
        </button>
      </span>
    )
  );
}

/** The last good run. A large one is rendered in the background, a chart at a time, so that it holds up no input. */
function useRunToDraw(): Run | null {
  const { isLarge } = useView();
  const run = useLive((live) => live.run);
  const deferred = useDeferredValue(run);
  return run && deferred?.scenario.lab === run.scenario.lab && isLarge?.(run.scenario) ? deferred : run;
}

/** The middle column: the tabs, and the open one drawn from the last good run. */
export const Stage = memo(function Stage({ pins }: { pins: PinnedRun[] }) {
  const tabs = [...useView().tabs, COMPARE];
  const wanted = useParam('tab');
  const tab = tabs.find(({ id }) => id === wanted) ?? tabs[0];
  const run = useRunToDraw();
  const charts = useMemo(() => run && <tab.Component {...run} pins={pins} />, [tab, run, pins]);
  const stale = useFault() !== null;
  return (
    <>
      <div className="tab-bar">
        <nav aria-label="Views">
          {tabs.map(({ id, label }, index) => (
            <button
              key={id}
              type="button"
              aria-current={id === tab.id}
              onClick={() => setParams({ tab: index > 0 ? id : undefined })}
            >
              {label}
            </button>
          ))}
        </nav>
        <RunStatus />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus */}
      <section className="stage" aria-label={tab.label} data-stale={stale} tabIndex={0}>
        <Boundary key={tab.id} retryOn={run}>
          {charts ?? (
            <p className="note">{stale ? 'There is nothing to draw until the setting is fixed.' : 'Running…'}</p>
          )}
        </Boundary>
      </section>
    </>
  );
});
