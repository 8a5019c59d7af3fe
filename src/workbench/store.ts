import { create } from 'zustand';
import { FieldError } from '../core/field-error.ts';
import { changedPaths, covers, isEqual, valueAt, withValue } from '../core/paths.ts';
import { parse } from '../core/schema.ts';
import type { Scenario } from '../labs/lab.ts';
import type { Params, Pin, Setup } from '../scenario/link.ts';
import { resetTimeline } from '../ui/chart/timeline.ts';
import { usePointer } from '../ui/pointer.ts';
import type { Fault } from '../worker/protocol.ts';
import type { LabView } from './view.ts';

const UNDO_DEPTH = 200;
/** Key presses on one control closer together than this make one undo step. */
const BURST_MS = 1000;

/** What a task lets a student change and see. Each path covers what lies beneath it; `open: null` locks nothing. */
export interface Restriction {
  open: string[] | null;
  hidden: string[];
}

export const UNRESTRICTED: Restriction = { open: null, hidden: [] };

/** One lab's work. `setup` always passes the lab's schema. */
export interface Session {
  view: LabView;
  setup: Setup;
  past: Setup[];
  future: Setup[];
}

interface Workbench extends Session {
  params: Params;
  /** Counts whole setups opened, as against edits. */
  openings: number;
  /** The newest edit, if it was refused. */
  refusal: Fault | null;
  /** A message about the page as a whole, such as a damaged link. */
  notice: string | null;
  restriction: Restriction;
}

// The shell fills in a session before it renders anything that reads one.
export const useWorkbench = create<Workbench>(
  () => ({ params: {}, openings: 0, refusal: null, notice: null, restriction: UNRESTRICTED }) as Workbench,
);

const { getState, setState } = useWorkbench;

export const useView = (): LabView => useWorkbench((state) => state.view);

export function useScenario<S extends Scenario>(): S {
  return useWorkbench((state) => state.setup.scenario) as S;
}

export function isOpen({ open }: Restriction, path: string): boolean {
  return open === null || open.some((parent) => covers(parent, path));
}

function isAllowed(scenario: Scenario): boolean {
  const { restriction, setup } = getState();
  return restriction.open === null || changedPaths(setup.scenario, scenario).every((path) => isOpen(restriction, path));
}

let last = { control: '', presses: 0, time: 0 };

/** Whether a change through `control` carries on the drag, or the burst of keys, that made the last one. */
function continuesGesture(control: string): boolean {
  const { pressed, presses } = usePointer.getState();
  const previous = last;
  last = { control, presses, time: performance.now() };
  if (!control || previous.control !== control || previous.presses !== presses) return false;
  return pressed || last.time - previous.time < BURST_MS;
}

function commit(next: Setup, control: string): void {
  const { setup, past } = getState();
  if (isEqual(next, setup)) setState({ refusal: null });
  else {
    const kept = continuesGesture(control) ? past : [...past, setup].slice(-UNDO_DEPTH);
    setState({ setup: next, past: kept, future: [], refusal: null });
  }
}

/** Checking copies a scenario. Fields that did not change get their old objects back, which are quick to compare. */
function reusing(old: Scenario, scenario: Scenario): Scenario {
  const kept = Object.entries(old).filter(([name, value]) => isEqual(value, valueAt(scenario, name)));
  return { ...scenario, ...Object.fromEntries(kept) };
}

export function refuse(path: string, reason: string): false {
  setState({ refusal: { path, reason } });
  return false;
}

export function clearRefusal(): void {
  setState({ refusal: null });
}

/**
 * Changes the scenario, if the result is valid; left-out fields take their defaults. A refusal is shown beside the
 * control at `path`, and changes through one `path` in one gesture are one undo step.
 */
export function update<S extends Scenario>(path: string, change: (scenario: S) => unknown): boolean {
  const { view, setup } = getState();
  let scenario: Scenario;
  try {
    scenario = parse(view.spec.schema, change(setup.scenario as S));
  } catch (error) {
    if (!(error instanceof FieldError)) throw error;
    return refuse(path, covers(error.path, path) ? error.reason : error.message);
  }
  if (!isAllowed(scenario)) return refuse(path, 'this task locks that setting');
  commit({ ...setup, scenario: reusing(setup.scenario, scenario) }, path);
  return true;
}

export function edit(path: string, value: unknown): boolean {
  return update(path, (scenario) => withValue(scenario, path, value));
}

/** Replaces the whole scenario, as a preset or a task does. It can be undone, makes a history entry and ends any zoom. */
export function open(scenario: Scenario, pins = getState().setup.pins): void {
  resetTimeline();
  commit({ scenario, pins }, '');
  setState(({ openings }) => ({ openings: openings + 1 }));
}

export function setPins(pins: Pin[], control = ''): void {
  commit({ ...getState().setup, pins }, control);
}

function travel(target: Setup | undefined, past: Setup[], future: Setup[]): void {
  if (!target || !isAllowed(target.scenario)) return;
  last.control = '';
  setState({ setup: target, past, future, refusal: null });
}

export function undo(): void {
  const { setup, past, future, refusal } = getState();
  if (refusal) clearRefusal();
  else travel(past.at(-1), past.slice(0, -1), [setup, ...future]);
}

export function redo(): void {
  const { setup, past, future } = getState();
  travel(future[0], [...past, setup], future.slice(1));
}

/** Sets parameters of the link, such as `tab` or `panel`; `undefined` removes one. */
export function setParams(changes: Record<string, string | undefined>): void {
  const entries = Object.entries({ ...getState().params, ...changes }).filter(([, value]) => value !== undefined);
  setState({ params: Object.fromEntries(entries) as Params });
}

export function useParam(name: string): string | undefined {
  return useWorkbench((state) => state.params[name]);
}

export function setRestriction(restriction: Restriction): void {
  setState({ restriction });
}

export function notify(notice: string | null): void {
  setState({ notice });
}
