import * as z from 'zod/mini';
import { FieldError } from '../core/field-error.ts';
import { covers } from '../core/paths.ts';
import { parse } from '../core/schema.ts';
import { LAB_IDS, type LabId, type LabSpec } from '../labs/lab.ts';
import { readScenarioFile } from '../scenario/file.ts';
import { readRoute, writeRoute } from '../scenario/link.ts';
import { pack, unpack } from '../scenario/pack.ts';
import { readScenario } from '../scenario/read.ts';
import { beneath, formatFields, MAX_COURSE_FILE_BYTES, readStored } from './stored.ts';
import { nameSchema, type Task, taskSchema, textSchema } from './task.ts';

export const MAX_TASKS = 40;

const assignmentSchema = z.strictObject({
  ...formatFields('assignment'),
  lab: z.enum(LAB_IDS),
  /** Answers name it, so it stays the same when the assignment is edited. */
  id: nameSchema,
  title: nameSchema,
  text: textSchema,
  tasks: z.array(z.unknown()).check(z.minLength(1), z.maxLength(MAX_TASKS)),
});

export type Assignment = Omit<z.output<typeof assignmentSchema>, 'tasks'> & { tasks: Task[] };

export function labOfAssignment(input: unknown): LabId {
  return readStored('assignment', assignmentSchema, input).lab;
}

/** Checks a task against its lab and fills in the defaults. */
export function readTask(spec: LabSpec, input: unknown): Task {
  const task = parse(taskSchema, input);
  const unknown = task.goals.findIndex(({ metric }) => !Object.hasOwn(spec.metrics, metric));
  if (unknown >= 0)
    throw new FieldError(`goals.${unknown}.metric`, `must be one of ${Object.keys(spec.metrics).join(', ')}`);
  if (task.open.every((path) => task.hidden.some((hidden) => covers(hidden, path))))
    throw new FieldError('open', 'must leave at least one control for the student to change');
  return { ...task, start: beneath('start', () => readScenario(spec, task.start)) };
}

/** Checks an assignment against its lab and fills in the defaults, or throws an error that names the field. */
export function readAssignment(spec: LabSpec, input: unknown): Assignment {
  const assignment = readStored('assignment', assignmentSchema, input);
  if (assignment.lab !== spec.id) throw new Error(`This assignment is for the ${assignment.lab} lab. Open it there.`);
  const tasks = assignment.tasks.map((task, i) => beneath(`tasks.${i}`, () => readTask(spec, task)));
  const repeat = tasks.findIndex((task, i) => tasks.findIndex(({ id }) => id === task.id) < i);
  if (repeat >= 0) throw new FieldError(`tasks.${repeat}.id`, 'is also the id of an earlier task');
  return { ...assignment, tasks };
}

export function assignmentLink(assignment: Assignment): string {
  return writeRoute({ lab: assignment.lab, params: { panel: 'learn', assignment: pack(assignment) } });
}

/** The unchecked value in an assignment's link, or in the text of its file. */
export function unwrapAssignment(text: string): unknown {
  if (text.length > MAX_COURSE_FILE_BYTES) throw new Error('This is too large: an assignment can take up to 20 MB.');
  if (text.trimStart().startsWith('{') || !text.includes('#/')) return readScenarioFile(text);
  const { assignment, answer } = readRoute(text).params;
  if (assignment) return unpack(assignment);
  throw new Error(answer ? 'This is an answer, not an assignment.' : 'This link holds no assignment.');
}
