import { create } from 'zustand';
import type { LabId } from '../../labs/lab.ts';
import { checksum } from '../../scenario/pack.ts';
import type { Assignment } from '../assignment.ts';
import { Progress, type TaskRecord } from '../progress.ts';
import type { Task } from '../task.ts';

/** Undefined in a sandboxed frame, where even naming it throws. */
export function browserStorage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}

const progress = new Progress(browserStorage());
const useRevision = create(() => 0);
const announce = () => useRevision.setState((revision) => revision + 1, true);

// Another tab has written.
addEventListener('storage', announce);

export function useProgress(): Progress {
  useRevision();
  return progress;
}

export function readProgress(key: string): TaskRecord {
  return progress.get(key);
}

export function changeProgress(change: (progress: Progress) => void): void {
  change(progress);
  announce();
}

/** A task and the key that its progress is stored under. */
export interface Entry {
  task: Task;
  key: string;
}

export const lessonScope = (lab: LabId): string => `lesson/${lab}/`;

export function lessonEntries(lab: LabId, tasks: Task[]): Entry[] {
  return tasks.map((task) => ({ task, key: lessonScope(lab) + task.id }));
}

export const assignmentScope = ({ id }: Assignment): string => `assignment/${id}/`;

/** A task that the lecturer has since changed gets a new key, so that an old solution is not shown as solving it. */
export function assignmentEntries(assignment: Assignment): Entry[] {
  return assignment.tasks.map((task) => {
    const terms = checksum(JSON.stringify([task.start, task.goals, task.seeds, task.open]));
    return { task, key: `${assignmentScope(assignment)}${task.id}/${terms}` };
  });
}
