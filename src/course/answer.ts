import * as z from 'zod/mini';
import { LAB_IDS } from '../labs/lab.ts';
import { writeRoute } from '../scenario/link.ts';
import { pack, unpack } from '../scenario/pack.ts';
import { type Assignment, MAX_TASKS } from './assignment.ts';
import { formatFields, readStored } from './stored.ts';
import { goalsSchema, nameSchema, seedsSchema, type Task } from './task.ts';

const answerSchema = z.strictObject({
  ...formatFields('answer'),
  lab: z.enum(LAB_IDS),
  /** The assignment's id and title. */
  assignment: nameSchema,
  title: nameSchema,
  name: nameSchema,
  tasks: z
    .array(
      z.strictObject({
        id: nameSchema,
        title: nameSchema,
        /** What the student worked to. Marking only compares these with its own copy. */
        goals: goalsSchema,
        seeds: seedsSchema,
        /** Checked task by task, so that one bad scenario does not cost the other marks. */
        scenario: z.unknown(),
      }),
    )
    .check(z.maxLength(MAX_TASKS)),
});

export type Answer = z.output<typeof answerSchema>;

/** `scenarioFor` gives undefined for a task that was not attempted. */
export function writeAnswer(assignment: Assignment, name: string, scenarioFor: (task: Task) => unknown): Answer {
  const tasks = assignment.tasks.flatMap((task) => {
    const scenario = scenarioFor(task);
    return scenario ? [{ id: task.id, title: task.title, goals: task.goals, seeds: task.seeds, scenario }] : [];
  });
  const { lab, id, title } = assignment;
  return { format: 'answer', version: 1, lab, assignment: id, title, name: name.trim(), tasks };
}

export function answerLink(answer: Answer): string {
  return writeRoute({ lab: answer.lab, params: { panel: 'learn', answer: pack(answer) } });
}

/** From the `answer` parameter of a link. */
export function readAnswer(packed: string): Answer {
  return readStored('answer', answerSchema, unpack(packed));
}
