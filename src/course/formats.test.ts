import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FieldError } from '../core/field-error.ts';
import { withValue } from '../core/paths.ts';
import { tuningLab } from '../labs/tuning/index.ts';
import { tuningTasks } from '../labs/tuning/tasks.ts';
import { pack } from '../scenario/pack.ts';
import { writeAnswer } from './answer.ts';
import { assignmentLink, readAssignment, unwrapAssignment } from './assignment.ts';
import { handIn, homework } from './fixtures/homework.ts';
import { grade } from './grade.ts';
import { toTask } from './lesson.ts';
import { Progress } from './progress.ts';
import { readSubmissions } from './submissions.ts';

const read = (input) => readAssignment(tuningLab, input);
const copies = (count) => Array.from({ length: count }, (_, i) => ({ ...homework.tasks[0], id: `t${i}` }));

test('an assignment survives its link and its file', () => {
  for (const text of [`https://example.org/${assignmentLink(homework)}`, JSON.stringify(homework, null, 2)])
    expect(read(unwrapAssignment(text))).toEqual(homework);
});

test('answers given in place of an assignment are named as such', () => {
  expect(() => unwrapAssignment(`Name,Link\nA,${handIn('A', {})}\nB,none`)).toThrow('an answer, not an assignment');
});

test('the built-in course is a valid assignment, once its solutions are gone', () => {
  const course = { ...homework, tasks: tuningTasks.map(toTask) };
  expect(read(unwrapAssignment(assignmentLink(course)))).toEqual(course);
  expect(() => read({ ...homework, tasks: tuningTasks })).toThrow('tasks.0.solution');
});

test.each([
  ['version', 2, 'newer Balance Lab'],
  ['format', 'progress', 'saved progress, not an assignment'],
  ['lab', 'polling', 'for the polling lab'],
  ['tasks', copies(41), 'tasks: can have at most 40'],
  ['tasks.1.id', 'fast', 'tasks.1.id: is also the id'],
  ['tasks.0.text', 'x'.repeat(5001), 'tasks.0.text: can have at most'],
  ['tasks.0.seeds', Array(51).fill(1), 'tasks.0.seeds: can have at most 50'],
  ['tasks.0.open', [], 'at least one control'],
  ['tasks.0.hidden', ['controller'], 'at least one control'],
  ['tasks.0.goals.0.metric', 'constructor', 'tasks.0.goals.0.metric: must be one of'],
  ['tasks.0.goals.0.atLeast', 4, 'cannot be met'],
  ['tasks.0.goals.0.atMost', undefined, 'needs either'],
  ['tasks.0.prediction', { question: 'Q', options: ['a', 'b'], answer: 2 }, 'prediction.answer: is not an option'],
  ['tasks.1.start.steps', 0, 'tasks.1.start.steps: must be at least 1'],
])('a wrong %s is refused: %#', (path, value, reason) =>
  expect(() => read(withValue(homework, path, value))).toThrow(reason),
);

test('the largest assignment is accepted', () => {
  const tasks = copies(40).map((task) => ({ ...task, text: 'x'.repeat(5000), seeds: Array(50).fill(1) }));
  expect(read(unwrapAssignment(assignmentLink({ ...homework, tasks }))).tasks).toHaveLength(40);
});

describe('with any one value replaced', () => {
  const pathsIn = (value, path = '') => [
    path,
    ...(value && typeof value === 'object' ? Object.entries(value) : []).flatMap(([key, child]) =>
      pathsIn(child, path ? `${path}.${key}` : key),
    ),
  ];
  const damaged = (value) =>
    fc
      .tuple(fc.constantFrom(...pathsIn(value)), fc.jsonValue({ maxDepth: 2 }))
      .map(([path, other]) => withValue(value, path, other));
  const runs = { seed: 1, numRuns: 300 };

  /** A TypeError or the like would be a crash passed off as a message. */
  function readsOrRefuses(attempt) {
    try {
      attempt();
    } catch (error) {
      expect([Error, FieldError], error.message).toContain(error.constructor);
    }
  }

  test('an assignment is read or refused', () =>
    fc.assert(
      fc.property(damaged(homework), (input) => readsOrRefuses(() => read(input))),
      runs,
    ));

  test('a progress file is read or refused', () => {
    const file = { format: 'progress', version: 1, tasks: [['a', { predicted: 1, solved: {} }]] };
    const load = (input) => readsOrRefuses(() => new Progress(undefined).addFile(JSON.stringify(input)));
    fc.assert(fc.property(damaged(file), load), runs);
  });

  test('an unsolved answer gets its row, with a reason', async () => {
    const answer = writeAnswer(homework, 'A', ({ start }) => start);
    const property = fc.asyncProperty(damaged(answer), async (input) => {
      const [{ notes }] = await grade(tuningLab, homework, `#/tuning?answer=${pack(input)}`);
      expect(notes.join()).toMatch(/\w/);
      expect(notes.join()).not.toMatch(/Cannot read|is not a function|is not iterable/);
    });
    await fc.assert(property, runs);
  });

  test('any pasted text is read or refused', () => {
    const text = fc.string({ unit: fc.constantFrom(...'",;\t\n\r a1.', 'answer=', '#/') });
    fc.assert(
      fc.property(text, (pasted) => readsOrRefuses(() => readSubmissions(pasted))),
      runs,
    );
  });
});
