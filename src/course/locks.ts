import * as z from 'zod/mini';
import { changedPaths, covers, isEqual, valueAt, withValue } from '../core/paths.ts';
import type { LabSpec, Scenario } from '../labs/lab.ts';
import type { Task } from './task.ts';

/** Choosing another kind of controller or load brings that kind's own fields, which may stand at their defaults. */
function cameWithKind(spec: LabSpec, scenario: Scenario, kindPath: string, path: string): boolean {
  const owner = kindPath.slice(0, -'.kind'.length);
  if (!covers(owner, path)) return false;
  const fresh = z.safeParse(spec.schema, withValue(scenario, owner, { kind: valueAt(scenario, kindPath) }));
  if (!fresh.success) return false;
  return !changedPaths(valueAt(fresh.data, owner), valueAt(scenario, owner), owner).some(
    (changed) => covers(changed, path) || covers(path, changed),
  );
}

/** The locked paths at which `scenario` differs from the task's start. */
export function lockedChanges(spec: LabSpec, task: Task, scenario: Scenario): string[] {
  // When the task brings its own seeds, the one on screen does not count.
  const open = task.seeds.length > 0 ? [...task.open, 'seed'] : task.open;
  const isOpen = (path: string) => open.some((parent) => covers(parent, path));
  const newKinds = open.filter(
    (path) => path.endsWith('.kind') && !isEqual(valueAt(task.start, path), valueAt(scenario, path)),
  );
  return changedPaths(task.start, scenario).filter(
    (path) => !isOpen(path) && !newKinds.some((kindPath) => cameWithKind(spec, scenario, kindPath, path)),
  );
}

function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function describeLockedChange(task: Task, scenario: Scenario, path: string): string {
  return `${path} is locked at ${brief(valueAt(task.start, path))} but was changed to ${brief(valueAt(scenario, path))}`;
}
