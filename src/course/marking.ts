import { isEqual } from '../core/paths.ts';
import type { LabSpec, Table } from '../labs/lab.ts';
import { type Answer, readAnswer } from './answer.ts';
import type { Assignment } from './assignment.ts';
import { describeGoal } from './goals.ts';
import type { Submission } from './submissions.ts';
import type { Task } from './task.ts';
import type { Verdict } from './verdict.ts';

/** An answer can ask for a very long run where steps or machines are open. It must not hold up the class. */
export const MAX_CHECK_SECONDS = 60;
export const TOO_SLOW = `was stopped after ${MAX_CHECK_SECONDS} seconds, the limit for one task`;

/** Runs in workers on the page, and directly in the command. */
export type Checker = (task: Task, scenario: unknown) => Verdict | Promise<Verdict>;

export interface Mark extends Submission {
  /** The name that the student typed. */
  name: string;
  /** One for each task; null if the answer could not be marked. */
  passed: boolean[] | null;
  notes: string[];
}

/** How the student's copy of a task differs from the lecturer's. The mark follows the lecturer's either way. */
function changedTerms(spec: LabSpec, task: Task, handed: Answer['tasks'][number]): string[] {
  const list = ({ goals }: Pick<Task, 'goals'>) =>
    goals.map((goal) => `“${describeGoal(goal, spec.metrics)}”`).join(', ');
  const notes: string[] = [];
  if (!isEqual(task.goals, handed.goals)) notes.push(`the goal was changed from ${list(task)} to ${list(handed)}`);
  if (!isEqual(task.seeds, handed.seeds)) notes.push('the seeds were changed');
  return notes;
}

function openAnswer(assignment: Assignment, { packed }: Submission): Answer {
  if (packed === undefined) throw new Error('There is no answer link in this row.');
  const answer = readAnswer(packed);
  if (answer.assignment !== assignment.id)
    throw new Error(`This is ${answer.name}'s answer to another assignment, “${answer.title}”.`);
  return answer;
}

/** Marks one class's answers against the lecturer's own copy. It never throws: a fault goes in its row's notes. */
export function createMarker(spec: LabSpec, assignment: Assignment, check: Checker) {
  // Many students arrive at the same settings, and each needs running only once.
  const verdicts = new Map<string, ReturnType<Checker>>();
  const firstRows = new Map<string | undefined, number>();

  async function markTask(task: Task, answer: Answer) {
    const handed = answer.tasks.find(({ id }) => id === task.id);
    if (!handed) return { passed: false, notes: ['not attempted'] };
    const key = JSON.stringify([task.id, handed.scenario]);
    const verdict = verdicts.get(key) ?? check(task, handed.scenario);
    if (key.length < 10_000) verdicts.set(key, verdict);
    const { passed, reasons } = await verdict;
    return { passed, notes: [...changedTerms(spec, task, handed), ...reasons] };
  }

  return async (submission: Submission): Promise<Mark> => {
    try {
      const answer = openAnswer(assignment, submission);
      const firstRow = firstRows.get(submission.packed);
      firstRows.set(submission.packed, firstRow ?? submission.row);
      const notes = firstRow ? [`The same link as row ${firstRow}.`] : [];
      const passed: boolean[] = [];
      for (const [i, task] of assignment.tasks.entries()) {
        const marked = await markTask(task, answer);
        passed.push(marked.passed);
        if (marked.notes.length > 0) notes.push(`Task ${i + 1}: ${marked.notes.join('; ')}.`);
      }
      return { ...submission, name: answer.name, passed, notes };
    } catch (error) {
      return { ...submission, name: '', passed: null, notes: [(error as Error).message] };
    }
  };
}

export function score({ passed }: Mark): number | null {
  return passed ? passed.filter(Boolean).length : null;
}

/** An answer that could not be marked has empty cells, not zeros. */
export function marksTable({ tasks }: Assignment, marks: Mark[]): Table {
  const column = (name: string, cell: (mark: Mark) => number | string | null) => ({ name, values: marks.map(cell) });
  return [
    column('Row', (mark) => mark.row),
    column('Name', (mark) => mark.name),
    column('Listed as', (mark) => mark.label),
    column('Mark', score),
    column('Out of', () => tasks.length),
    ...tasks.map((task, i) => column(`Task ${i + 1}: ${task.title}`, ({ passed }) => passed && Number(passed[i]))),
    column('Notes', (mark) => mark.notes.join(' ')),
  ];
}
