import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { withValue } from '../core/paths.ts';
import { labs } from '../labs/index.ts';
import { readRoute } from '../scenario/link.ts';
import { readAssignment, unwrapAssignment } from './assignment.ts';
import { checkTask, tasks } from './index.ts';

const doc = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const links = doc('lecturers').match(/#\/[^\s)]+/g);
const read = (text) => readAssignment(labs.tuning, unwrapAssignment(text));

test("every lesson that the lecturers' guide links to exists", () => {
  const lessons = links.map(readRoute).filter(({ params }) => params.lesson);
  expect(lessons.length).toBeGreaterThan(10);
  for (const { lab, params } of lessons) expect(tasks[lab].map(({ id }) => id)).toContain(params.lesson);
});

test("the lab sheet's tasks start unsolved and can be solved", () => {
  const sheet = read(links.find((link) => link.includes('assignment=')));
  const answers = [[3, 2, 1], 20, 70, 1000];
  expect(sheet.tasks).toHaveLength(answers.length);
  for (const [i, task] of sheet.tasks.entries()) {
    expect(checkTask(task, task.start).passed).toBe(false);
    expect(checkTask(task, withValue(task.start, task.open[0], answers[i])).reasons).toEqual([]);
  }
});

test("the manual's example is a valid assignment", () => {
  const [task] = read(doc('course').match(/```json\n(.*?)```/s)[1]).tasks;
  expect(checkTask(task, withValue(task.start, 'controller.R', 10)).passed).toBe(true);
});
