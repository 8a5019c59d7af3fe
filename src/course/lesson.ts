import type * as z from 'zod/mini';
import { withValue } from '../core/paths.ts';
import { parse } from '../core/schema.ts';
import type { LabSpec, Scenario } from '../labs/lab.ts';
import { withoutQuoteMarks } from './quotes.ts';
import { type Task, taskSchema } from './task.ts';

/** New values by dotted path, such as `{ 'controller.R': 3 }`. */
export type Changes = Record<string, unknown>;

/** A built-in task as it is written. `start` may leave out defaults and `lab`. */
export type LessonSource = Omit<z.input<typeof taskSchema>, 'start'> & {
  start: object;
  /** The changes to `start` that meet the goals. */
  solution: Changes;
  /** Further runs that the text quotes, as changes to `start`. */
  cases?: Record<string, Changes>;
};

/** A built-in task: a lecturer's format, and what the tests need to hold it to its word. */
export interface Lesson<S extends Scenario = Scenario> extends Task<S> {
  solution: S;
  cases: Record<string, S>;
  /** All of its prose, with the quote marks still in. */
  prose: string;
}

function defineTask<S extends Scenario>(spec: LabSpec<S>, source: LessonSource): Lesson<S> {
  const { start: input, solution, cases = {}, ...fields } = source;
  const start = parse(spec.schema, { lab: spec.id, ...input });
  const changed = (changes: Changes) =>
    parse(
      spec.schema,
      Object.entries(changes).reduce((scenario, [path, value]) => withValue(scenario, path, value), start),
    );
  const { text, instruction, prediction, hint, explanation } = fields;
  return {
    ...parse(taskSchema, { ...JSON.parse(withoutQuoteMarks(JSON.stringify(fields))), start }),
    start,
    solution: changed(solution),
    cases: Object.fromEntries(Object.entries(cases).map(([name, changes]) => [name, changed(changes)])),
    prose: [text, prediction?.question, instruction, hint, explanation].join('\n'),
  };
}

/** A lab's lessons, in the order they are taught. */
export function defineTasks<S extends Scenario>(spec: LabSpec<S>, sources: LessonSource[]): Lesson<S>[] {
  return sources.map((source) => defineTask(spec, source));
}

/** A lesson as a lecturer could have written it: without its solution. */
export function toTask<S extends Scenario>({ solution, cases, prose, ...task }: Lesson<S>): Task<S> {
  return task;
}
