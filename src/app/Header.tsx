import type { ReactNode } from 'react';
import { isEqual } from '../core/paths.ts';
import { MAX_PINS } from '../scenario/link.ts';
import { addPin } from '../workbench/pins.ts';
import { open, redo, setParams, undo, useParam, useScenario, useView, useWorkbench } from '../workbench/store.ts';
import { LABS } from './labs.ts';
import { type Mode, useMode } from './mode.ts';
import type { NearestPreset } from './preset.ts';

// Fetched once anything has the focus, to keep it out of the first load.
addEventListener('focusin', () => import('./keyboard.ts').catch(() => {}), { once: true });

function PanelButton({ name, children }: { name: string; children: string }) {
  const shown = useParam('panel') === name;
  return (
    <button
      type="button"
      data-opens={name}
      aria-pressed={shown}
      onClick={() => setParams({ panel: shown ? undefined : name })}
    >
      {children}
    </button>
  );
}

function PresetMenu({ nearest }: { nearest: NearestPreset }) {
  const { presets } = useView().spec;
  const restricted = useWorkbench((state) => state.restriction.open !== null);
  function choose(name: string): void {
    const { scenario, tab } = presets[name];
    open(scenario);
    if (tab) setParams({ tab });
  }
  return (
    <select
      aria-label="Preset"
      disabled={restricted}
      value={nearest.edited ? '' : nearest.name}
      onChange={({ target }) => choose(target.value)}
    >
      {nearest.edited && (
        <option value="">{nearest.preset ? `Edited: ${nearest.preset.title}` : 'Your own scenario'}</option>
      )}
      {Object.entries(presets).map(([name, { title }]) => (
        <option key={name} value={name}>
          {title}
        </option>
      ))}
    </select>
  );
}

function PinButton() {
  const view = useView();
  const scenario = useScenario();
  const pins = useWorkbench((state) => state.setup.pins);
  const full = pins.length >= MAX_PINS;
  const pinned = pins.some((pin) => isEqual(pin.scenario, scenario));
  const title = full
    ? 'Six runs are pinned. Unpin one first.'
    : 'Keep this run on the charts, to compare with the next';
  return (
    <button
      type="button"
      disabled={full || pinned}
      title={title}
      onClick={() => addPin({ name: view.name(scenario), scenario })}
    >
      Pin
    </button>
  );
}

/** A lesson stays open, since a lecturer may teach from it. */
function ModeButton({ mode, children }: { mode?: Mode; children: string }) {
  const panel = useParam('panel') === 'learn' ? 'learn' : undefined;
  return (
    <button type="button" onClick={() => setParams({ mode, panel })}>
      {children}
    </button>
  );
}

function OpenInTab() {
  // Read at the click, when the address holds the latest edit.
  const openWhole = () => window.open(location.href.replace(/mode=embed&?/, ''), '_blank', 'noopener');
  return (
    <button type="button" onClick={openWhole}>
      Open in a new tab
    </button>
  );
}

const ACTIONS: Record<Mode, ReactNode> = {
  normal: (
    <>
      <PanelButton name="learn">Learn</PanelButton>
      <PanelButton name="teach">Teach</PanelButton>
      <hr />
      <PanelButton name="share">Share</PanelButton>
      <PanelButton name="export">Export</PanelButton>
      <ModeButton mode="present">Present</ModeButton>
    </>
  ),
  present: (
    <>
      <PanelButton name="learn">Learn</PanelButton>
      <PanelButton name="settings">Settings</PanelButton>
      <PanelButton name="join">QR code</PanelButton>
      <ModeButton>Stop presenting</ModeButton>
    </>
  ),
  embed: <OpenInTab />,
};

export function Header({ nearest }: { nearest: NearestPreset }) {
  const { id } = useView().spec;
  const mode = useMode();
  const canUndo = useWorkbench((state) => state.past.length > 0 || state.refusal !== null);
  const canRedo = useWorkbench((state) => state.future.length > 0);
  return (
    <header className="masthead">
      <button
        type="button"
        className="skip"
        onClick={() => document.querySelector<HTMLElement>('.knob :enabled, .tab-bar button')?.focus()}
      >
        Skip to the main slider
      </button>
      {mode === 'normal' && <PanelButton name="labs">Labs</PanelButton>}
      <h1>
        <span className="product">Balance Lab</span> {LABS[id].title}
      </h1>
      <PresetMenu nearest={nearest} />
      <div className="row actions">
        <button type="button" disabled={!canUndo} title="Ctrl+Z" onClick={undo}>
          Undo
        </button>
        <button type="button" disabled={!canRedo} title="Ctrl+Shift+Z" onClick={redo}>
          Redo
        </button>
        <PinButton />
        <hr />
        {ACTIONS[mode]}
      </div>
    </header>
  );
}
