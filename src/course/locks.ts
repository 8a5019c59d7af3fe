import { changedPaths, covers, valueAt } from '../core/paths.ts';
import type { Scenario } from '../labs/lab.ts';
import type { Task } from './task.ts';

/** What a student may change. When the task brings its own seeds, the one on screen does not count, so it is open. */
export function openPaths({ open, seeds }: Task): string[] {
  return seeds.length > 0 ? [...open, 'seed'] : open;
}

/** The locked paths at which `scenario` differs from the task's start. */
export function lockedChanges(task: Task, scenario: Scenario): string[] {
  const open = openPaths(task);
  return changedPaths(task.start, scenario).filter((path) => !open.some((parent) => covers(parent, path)));
}

function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function describeLockedChange(task: Task, scenario: Scenario, path: string): string {
  return `${path} is locked at ${brief(valueAt(task.start, path))} but was changed to ${brief(valueAt(scenario, path))}`;
}
