import { changedPaths, covers, valueAt } from '../core/paths.ts';
import { clipped } from '../core/text/words.ts';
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

const brief = (value: unknown): string => clipped(JSON.stringify(value) ?? 'nothing');

export function describeLockedChange(task: Task, scenario: Scenario, path: string): string {
  return `${path} is locked at ${brief(valueAt(task.start, path))} but was changed to ${brief(valueAt(scenario, path))}`;
}
