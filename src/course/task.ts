import * as z from 'zod/mini';
import { choice } from '../core/schema.ts';
import type { Scenario } from '../labs/lab.ts';

export const MAX_TITLE = 120;
const MAX_TEXT = 5000;
export const MAX_GOALS = 8;
export const MAX_SEEDS = 50;
export const MAX_OPTIONS = 6;
const MAX_PATHS = 5000;

export const nameSchema = z.string().check(z.minLength(1), z.maxLength(MAX_TITLE));
export const textSchema = z._default(z.string().check(z.maxLength(MAX_TEXT)), '');
const pathsSchema = z._default(z.array(nameSchema).check(z.maxLength(MAX_PATHS)), []);

const goalSchema = z
  .strictObject({
    metric: nameSchema,
    atLeast: z.optional(z.number()),
    atMost: z.optional(z.number()),
    equals: z.optional(z.union([z.boolean(), nameSchema])),
    /** With several seeds: whether the mean must meet the bounds, or every run. `equals` always asks for every run. */
    over: choice(['mean', 'every']),
  })
  .check(
    z.refine(({ atLeast, atMost, equals }) => (equals === undefined) !== ((atLeast ?? atMost) === undefined), {
      error: 'needs either bounds (atLeast, atMost) or equals',
    }),
    z.refine(({ atLeast = -Infinity, atMost = Infinity }) => atLeast <= atMost, {
      error: 'cannot be met: the lower bound is above the upper one',
    }),
  );

/** Asked before the student tunes, and never marked. `answer` counts the options from 0. */
const predictionSchema = z
  .strictObject({
    question: z.string().check(z.minLength(1), z.maxLength(MAX_TEXT)),
    options: z.array(nameSchema).check(z.minLength(2), z.maxLength(MAX_OPTIONS)),
    answer: z.int().check(z.gte(0)),
  })
  .check(z.refine(({ options, answer }) => answer < options.length, { error: 'is not an option', path: ['answer'] }));

export const goalsSchema = z.array(goalSchema).check(z.minLength(1), z.maxLength(MAX_GOALS));
export const seedsSchema = z._default(
  z.array(z.int().check(z.gte(0), z.lt(2 ** 31))).check(z.maxLength(MAX_SEEDS)),
  [],
);

/** One format for the built-in course and for a lecturer's assignments. The lab checks `start`. */
export const taskSchema = z.strictObject({
  /** Progress and answers are stored under it, so it never changes. */
  id: nameSchema,
  title: nameSchema,
  /** A heading that groups neighbouring tasks. */
  topic: z.optional(nameSchema),
  /** Plain text. A blank line starts a paragraph, and *stars* mark a new term. */
  text: textSchema,
  prediction: z.optional(predictionSchema),
  /** What to do, in a sentence. The goals are listed beneath it. */
  instruction: textSchema,
  goals: goalsSchema,
  /** The goals are checked on each of these in place of the scenario's seed. Empty for one run, as shown. */
  seeds: seedsSchema,
  /** The paths that a student may change. Everything else is locked. */
  open: pathsSchema,
  /** The paths whose controls are not shown. */
  hidden: pathsSchema,
  /** The lab's view to open with the task. */
  tab: z.optional(nameSchema),
  hint: textSchema,
  /** Shown once the goals are met. */
  explanation: textSchema,
  start: z.unknown(),
});

export type Goal = z.output<typeof goalSchema>;
export type Prediction = z.output<typeof predictionSchema>;
export type Task<S extends Scenario = Scenario> = Omit<z.output<typeof taskSchema>, 'start'> & { start: S };
