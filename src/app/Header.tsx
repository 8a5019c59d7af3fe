import { isEqual } from '../core/paths.ts';
import { MAX_PINS } from '../scenario/link.ts';
import { resetTimeline } from '../ui/chart/timeline.ts';
import { addPin } from '../workbench/pins.ts';
import { open, redo, setParams, undo, useParam, useScenario, useView, useWorkbench } from '../workbench/store.ts';
import { LABS } from './labs.ts';
import { PANELS } from './panels.ts';
import type { NearestPreset } from './preset.ts';

function PanelButton({ name, className, children }: { name: string; className?: string; children: string }) {
  const shown = useParam('panel') === name;
  return (
    <button
      type="button"
      className={className}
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
    resetTimeline();
    open(presets[name].scenario);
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
    ? 'Six runs are pinned. Remove one under Compare.'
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

export function Header({ nearest }: { nearest: NearestPreset }) {
  const { id } = useView().spec;
  const canUndo = useWorkbench((state) => state.past.length > 0 || state.refusal !== null);
  const canRedo = useWorkbench((state) => state.future.length > 0);
  return (
    <header className="masthead">
      <PanelButton name="labs">Labs</PanelButton>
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
        {Object.entries(PANELS).map(
          ([name, { button }]) =>
            button && (
              <PanelButton key={name} name={name}>
                {button}
              </PanelButton>
            ),
        )}
      </div>
    </header>
  );
}
