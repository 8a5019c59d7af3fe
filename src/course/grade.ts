import type { Lab } from '../labs/lab.ts';
import type { Assignment } from './assignment.ts';
import { check } from './check.ts';
import { createMarker, MAX_CHECK_SECONDS, type Mark, TOO_SLOW } from './marking.ts';
import { readSubmissions } from './submissions.ts';
import type { Task } from './task.ts';
import { refusal, type Verdict } from './verdict.ts';

function checkInTime(lab: Lab, task: Task, scenario: unknown): Verdict {
  const deadline = performance.now() + 1000 * MAX_CHECK_SECONDS;
  const job = check(lab, task, scenario);
  while (performance.now() < deadline) {
    const step = job.next();
    if (step.done) return step.value;
  }
  return refusal(TOO_SLOW);
}

/** Marks every answer link in `text`, on this thread. */
export async function grade(
  lab: Lab,
  assignment: Assignment,
  text: string,
  onProgress?: (done: number) => void,
): Promise<Mark[]> {
  const mark = createMarker(lab, assignment, (task, scenario) => checkInTime(lab, task, scenario));
  const submissions = readSubmissions(text);
  const marks: Mark[] = [];
  for (const submission of submissions) {
    marks.push(await mark(submission));
    onProgress?.(marks.length / submissions.length);
  }
  return marks;
}
