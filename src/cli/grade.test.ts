import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { afterAll, expect, test, vi } from 'vitest';
import { assignmentLink } from '../course/assignment.ts';
import { handIn, homework } from '../course/fixtures/homework.ts';
import { addGrade } from './grade.ts';
import { print } from './output.ts';

vi.mock('./output.ts', async (original) => ({ ...(await original()), print: vi.fn() }));

const folder = mkdtempSync(join(tmpdir(), 'grade-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const answers = file('class.csv', `\ufeffId,Link\r\n17,${handIn('Student A', { 'controller.R': 10 })}\r\n`);

async function run(...words) {
  const program = new Command();
  addGrade(program);
  await program.parseAsync(['grade', ...words], { from: 'user' });
  return [...print.mock.lastCall[0]].join('');
}

test('marks a spreadsheet against a file, as CSV', async () =>
  expect(await run(file('week.json', JSON.stringify(homework)), answers)).toBe(
    'Row,Name,Listed as,Mark,Out of,Task 1: Fast,Task 2: Noisy,Notes\r\n2,Student A,17,2,2,1,1,\r\n',
  ));

test('marks against a link, as JSON', async () =>
  expect(JSON.parse(await run(assignmentLink(homework), answers, '--json'))).toEqual([
    { row: 2, label: '17', name: 'Student A', passed: [true, true], mark: 2, notes: [] },
  ]));

test('says so when the answers are given in place of the assignment', () =>
  expect(run(answers, answers)).rejects.toThrow('an answer, not an assignment'));
