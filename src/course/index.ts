import { finish } from '../core/job.ts';
import { diffusionTasks } from '../labs/diffusion/tasks.ts';
import { federationTasks } from '../labs/federation/tasks.ts';
import { labs } from '../labs/index.ts';
import type { LabId } from '../labs/lab.ts';
import { pollingTasks } from '../labs/polling/tasks.ts';
import { queryTasks } from '../labs/query/tasks.ts';
import { splitterTasks } from '../labs/splitter/tasks.ts';
import { tuningTasks } from '../labs/tuning/tasks.ts';
import { labOf } from '../scenario/read.ts';
import { readTask } from './assignment.ts';
import { check } from './check.ts';
import { type Lesson, toTask } from './lesson.ts';
import type { Task } from './task.ts';
import type { Verdict } from './verdict.ts';

/** The course, by lab, solutions included. */
export const tasks = {
  tuning: tuningTasks,
  query: queryTasks,
  splitter: splitterTasks,
  polling: pollingTasks,
  federation: federationTasks,
  diffusion: diffusionTasks,
} satisfies Record<LabId, Lesson[]>;

/** Runs a scenario against a built-in task or one from an assignment. A bad task throws; a bad scenario fails. */
export function checkTask(task: Task, scenario: unknown): Verdict {
  const lab = labs[labOf(task?.start)];
  return finish(check(lab, readTask(lab, toTask(task as Lesson)), scenario));
}
