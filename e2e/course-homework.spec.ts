import { expect } from '@playwright/test';
import Papa from 'papaparse';
import { assignmentLink, unwrapAssignment } from '../src/course/assignment.ts';
import { handIn, homework } from '../src/course/fixtures/homework.ts';
import { button, enter, expectAccessible, fieldR, saved, test, visit } from './page.ts';

test.use({ serviceWorkers: 'block' });

const MARKUP = '<img src=x onerror=alert(1)>';
const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const goal = (page) => page.getByRole('region', { name: 'Goal' });

async function fill(field, text) {
  await field.fill(text);
  await field.blur();
}

test('the whole round: write, try, share, solve, hand in, mark', async ({ page, browser }) => {
  test.slow();
  await visit(page);
  await enter(fieldR(page), '100');
  await button(page, 'Teach').click();
  await button(page, 'Make this screen an assignment').click();
  await fill(box(page, 'Assignment title'), 'Week 1');
  await fill(box(page, 'What to tell the student'), `Make it quick. ${MARKUP}`);
  await page.getByLabel('Metric', { exact: true }).selectOption('settlingTime');
  await fill(box(page, 'At most (steps)'), '20');
  await button(page, 'Hand out').click();
  await expect(page.getByRole('alert')).toContainText('would give the solution away');
  await fill(box(page, 'At most (steps)'), '3');
  await page.getByText('Open, locked and hidden controls').click();
  await page.getByLabel('Controller: Q', { exact: true }).selectOption('hidden');
  await enter(fieldR(page), '9.87');
  await expect(page.getByRole('region', { name: 'On screen now' })).toContainText('A student can solve it');
  await expectAccessible(page);
  await button(page, 'Add a lesson').click();
  await button(page, 'Too much of a good thing').click();

  await button(page, 'Try as a student').click();
  await button(page, 'Start').click();
  await expect(fieldR(page)).toHaveValue('100');
  await button(page, 'Back to editing').click();
  await button(page, 'Hand out').click();
  const link = await box(page, 'Assignment link').inputValue();
  const file = await saved(page, button(page, 'Save as a file'));
  expect(unwrapAssignment(link)).toEqual(JSON.parse(file));
  expect(file.toString()).not.toMatch(/9\.87|solution/);

  const student = await (await browser.newContext({ serviceWorkers: 'block' })).newPage();
  await student.goto(link);
  await button(student, 'Start').click();
  await expect(student.getByText(`Make it quick. ${MARKUP}`)).toBeVisible();
  await expect(student.getByRole('slider', { name: /^Q/ })).toHaveCount(0);
  await enter(fieldR(student), '10');
  await expect(goal(student)).toContainText('Solved');
  await button(student, 'Next task').click();
  await enter(fieldR(student), '10');
  await expect(goal(student)).toContainText('5 steps');
  await button(student, 'Finish').click();
  await box(student, 'Your name').fill(`=${MARKUP}`);
  const answer = await box(student, 'Answer link').inputValue();
  await expectAccessible(student);
  await student.context().close();

  await button(page, 'Mark answers').click();
  await box(page, 'Answer links').fill(`${answer}\n${answer.slice(0, -9)}`);
  await button(page, 'Mark these links').click();
  const rows = page.getByRole('region', { name: 'Table of marks' }).getByRole('row');
  await expect(rows.nth(1)).toContainText(`=${MARKUP}`);
  await expect(rows.nth(1)).toContainText('1 / 2');
  await expect(rows.nth(1)).toContainText('Task 2: Settling time: at most 2 steps (got 5 steps)');
  await expect(rows.nth(2)).toContainText('cut short');
  await expectAccessible(page);
  const csv = await saved(page, button(page, 'Save CSV'));
  expect(Papa.parse(csv.toString(), { header: true }).data[0]).toMatchObject({ Name: `'=${MARKUP}`, Mark: '1' });

  await page.goto(answer);
  await page.getByRole('button', { name: 'Too much of a good thing' }).click();
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText('Settles in 5 steps');
});

test('500 answers in a dropped spreadsheet are marked, with progress', async ({ page }) => {
  const rows = Array.from({ length: 500 }, (_, i) => [
    i,
    handIn(`Student ${i}`, { 'controller.R': (i % 2 ? 10 : 30) + i / 1000 }),
  ]);
  await page.goto('./#/tuning?panel=mark');
  await enter(box(page, 'An assignment’s link'), assignmentLink(homework));
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'class.csv'));
      return transfer;
    },
    Papa.unparse([['Id', 'Link'], ...rows]),
  );
  await box(page, 'Answer links').dispatchEvent('drop', { dataTransfer });
  await page.waitForFunction(() => document.querySelector('progress')?.value > 0);
  await expect(page.getByRole('region', { name: 'Marks', exact: true })).toContainText(
    '500 answers marked, with a mean of 1.5 out of 2',
    { timeout: 45_000 },
  );
});

test('workers that cannot load leave answers unmarked, not failed', async ({ page, context }) => {
  await visit(page, '#/tuning?panel=teach');
  await enter(box(page, 'An assignment’s link'), assignmentLink(homework));
  await button(page, 'Mark answers').click();
  await box(page, 'Answer links').fill(handIn('A student', { 'controller.R': 10 }));
  await context.route('**/assets/worker-*.js', (route) => route.abort());
  for (const worker of page.workers()) await worker.evaluate(() => self.close()).catch(() => {});
  await button(page, 'Mark these links').click();
  await expect(page.getByRole('row').nth(1)).toContainText('Not marked');
});
