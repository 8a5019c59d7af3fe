import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { withValue } from '../core/paths.ts';
import { tuningLab } from '../labs/tuning/index.ts';
import { toCsv } from '../scenario/csv.ts';
import { pack } from '../scenario/pack.ts';
import { answerLink, writeAnswer } from './answer.ts';
import { handIn, homework } from './fixtures/homework.ts';
import { grade } from './grade.ts';
import { marksTable, score } from './marking.ts';
import { readSubmissions } from './submissions.ts';

const good = handIn('Student A', { 'controller.R': 10 });
const mark = (...lines) => grade(tuningLab, homework, lines.join('\n'));

test('marks each task by running it again', async () => {
  const marks = await mark(good, handIn('B', { 'controller.R': 30 }), handIn('C', {}));
  expect(marks.map(({ passed }) => passed)).toEqual([
    [true, true],
    [false, true],
    [false, false],
  ]);
  expect(marks[0]).toMatchObject({ row: 1, name: 'Student A', notes: [] });
});

test("a loosened goal is named, and the lecturer's goal decides", async () => {
  const loosened = withValue(homework, 'tasks.0.goals.0.atMost', 20);
  const [{ passed, notes }] = await mark(handIn('A', {}, loosened));
  expect(passed[0]).toBe(false);
  expect(notes[0]).toContain('changed from “Settling time: at most 3 steps” to “Settling time: at most 20 steps”');
});

test('an unlocked value is named, though the goal is met', async () => {
  const unlocked = withValue(homework, 'tasks.0.open', ['machines', 'controller']);
  const [{ passed, notes }] = await mark(handIn('A', { 'controller.R': 10, steps: 20 }, unlocked));
  expect(passed).toEqual([false, false]);
  expect(notes[0]).toBe('Task 1: steps is locked at 30 but was changed to 20.');
});

test('each bad row says why, and the rest are marked', async () => {
  const rows = [
    [good.slice(0, -20), 'cut short'],
    [`#/tuning?answer=${pack({ format: 'answer', version: 2 })}`, 'newer Balance Lab'],
    [`#/tuning?answer=${pack(homework)}`, 'an assignment, not an answer'],
    [`#/tuning?answer=1.${'A'.repeat(2_000_000)}.x`, 'too long'],
    [handIn('A', {}, { ...homework, id: 'other', title: 'Week 2' }), 'another assignment, “Week 2”'],
    ['Student B, forgot', 'no answer link'],
  ];
  const marks = await mark(...rows.map(([line]) => line), good);
  expect(marks.map(score)).toEqual([...rows.map(() => null), 2]);
  for (const [i, [, reason]] of rows.entries()) expect(marks[i].notes[0]).toContain(reason);
});

test('a bad or missing scenario costs only its own task', async () => {
  const second = withValue(homework.tasks[1].start, 'controller.R', 10);
  const answer = (first) => answerLink(writeAnswer(homework, 'A', ({ id }) => (id === 'fast' ? first : second)));
  const marks = await mark(answer({ lab: 'tuning', steps: 1e9 }), answer(undefined));
  expect(marks.map(score)).toEqual([1, 1]);
  expect(marks.map(({ notes }) => notes)).toEqual([
    ['Task 1: steps: must be at most 100,000.'],
    ['Task 1: not attempted.'],
  ]);
});

test('a link handed in twice is pointed out', async () =>
  expect((await mark(good, '', good))[1].notes).toEqual(['The same link as row 1.']));

test.each([
  ['commas', `Id,Link\r\n"17, resit",${good}\r\n`, '17, resit'],
  ['semicolons', `Id;Link;Time\n17;${good};noon\n`, '17, noon'],
  ['tabs', `Id\tLink\n17\t${good}`, '17'],
  ['a sentence', `Dear all\nmine is <${good}>.`, 'mine is'],
  ['a mail filter', `Link\nhttps://example.org/?url=${encodeURIComponent(good)}&data=1`, ''],
])('finds links among %s', async (_, text, label) =>
  expect(await mark(text)).toMatchObject([{ row: 2, label, passed: [true, true] }]),
);

test('titles above the heading are left out, but a student without a link is not', async () => {
  const marks = await mark('Week 1,', 'Exported,today', 'Student,Your link', 'B,no answer', `A,${good}`);
  expect(marks).toMatchObject([
    { row: 4, label: 'B, no answer', passed: null },
    { row: 5, label: 'A', passed: [true, true] },
  ]);
});

test('a stray quotation mark loses no answer', async () =>
  expect((await mark(`"A ${good}`, `B ${handIn('B', { 'controller.R': 10 })}`)).map(score)).toEqual([2, 2]));

test('refuses what is not a class', () => {
  expect(() => readSubmissions('Id,Link\n1,none')).toThrow('No answer links');
  expect(() => readSubmissions('PK\u0003\u0004\0\0')).toThrow('CSV');
  expect(readSubmissions('answer=1\n'.repeat(10_000))).toHaveLength(10_000);
  expect(() => readSubmissions('answer=1\n'.repeat(10_001))).toThrow('10,000');
});

test('names stay text in the CSV, and an unmarked answer has no zero', async () => {
  const marks = await mark(handIn('=1+1, "x"', { 'controller.R': 30 }), '#/tuning?answer=1');
  const [first, second] = Papa.parse(toCsv(marksTable(homework, marks)), { header: true }).data;
  expect(first).toMatchObject({
    Name: `'=1+1, "x"`,
    Mark: '1',
    'Out of': '2',
    'Task 1: Fast': '0',
    'Task 2: Noisy': '1',
  });
  expect(second).toMatchObject({ Mark: '', 'Task 1: Fast': '' });
});
