import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { tasks } from '../src/course/index.ts';
import { readRoute } from '../src/scenario/link.ts';
import { button, drag, enter, expectAccessible, fieldR, saved, sliderR, test, visit } from './page.ts';

test.use({ serviceWorkers: 'block' });

const lesson = (id) => `#/tuning?panel=learn&lesson=${id}`;
const goal = (page) => page.getByRole('region', { name: 'Goal' });

async function solve(page, R) {
  await expect(goal(page)).toContainText('Your goal');
  await enter(fieldR(page), R);
  await expect(goal(page)).toContainText('Solved');
}

test('a lesson locks the rest, checks as you tune, explains, and survives a reload', async ({ page }) => {
  await visit(page, lesson('what-r-does'));
  await expect(goal(page)).toContainText('14 steps');
  await expect(page.getByLabel('Steps', { exact: true })).toBeDisabled();
  await page.getByRole('radio', { name: 'Make the controller gentler' }).check();
  await page.getByText('Hint', { exact: true }).click();
  await expect(page.getByText('Effort is very dear')).toBeVisible();
  await expectAccessible(page);

  await solve(page, '5');
  await expect(page.getByText('You predicted: Make the controller gentler')).toBeVisible();
  await expect(page.getByText('Cheap effort buys large gains')).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await expect(goal(page)).toContainText('Solved');
  await expect(fieldR(page)).toHaveValue('5');

  await button(page, 'Close').click();
  await expect(page.getByLabel('Steps', { exact: true })).toBeEnabled();
});

test('neither the opening preset nor a drag past the answer solves a lesson', async ({ page }) => {
  // Fig. 6c, which the page opens on, is this lesson's solution.
  await visit(page, lesson('why-it-rings'));
  await expect(fieldR(page)).toHaveValue('2');
  await drag(page, sliderR(page), [0.47, 0.5], [0.9, 0.5], 30);
  await expect(goal(page)).toContainText('Your goal');
  await button(page, 'All lessons').click();
  await expect(page.getByText(/^0 of \d+ solved$/)).toBeVisible();
});

test('Back returns to the lesson before', async ({ page }) => {
  await visit(page, lesson('what-r-does'));
  await button(page, 'Next lesson').click();
  await expect(page).toHaveURL(/lesson=too-eager/);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'What R does' })).toBeVisible();
  await expect(fieldR(page)).toHaveValue('100');
});

test('two tabs add up, and progress can be saved, reset and loaded', async ({ page, context }) => {
  const other = await context.newPage();
  await visit(page, lesson('what-r-does'));
  await visit(other, lesson('too-eager'));
  await solve(other, '3');
  await solve(page, '5');
  await button(page, 'All lessons').click();
  const count = page.getByText(/^\d+ of \d+ solved$/);
  await expect(count).toHaveText(/^2 /);
  await expectAccessible(page);

  await page.getByText('Save or reset your progress').click();
  const buffer = await saved(page, button(page, 'Save as a file'));
  await button(page, 'Reset').click();
  await button(page, 'Yes').click();
  await expect(count).toHaveText(/^0 /);
  await page.locator('.panel input[type=file]').setInputFiles({ name: 'p.json', mimeType: 'application/json', buffer });
  await expect(count).toHaveText(/^2 /);
});

test('on a phone, a lesson over several seeds can be solved with no sideways scroll', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, lesson('noise'));
  await solve(page, '300');
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});

test('a damaged assignment link says so and leaves a working lab', async ({ page }) => {
  await visit(page, '#/tuning?panel=learn&assignment=1.abc');
  await expect(page.getByRole('alert')).toContainText('cut short');
  await expect(sliderR(page)).toBeEnabled();
});

test("the links in the lecturers' guide open what they name", async ({ page }) => {
  test.slow();
  const guide = readFileSync('docs/lecturers.md', 'utf8');
  await visit(page);
  for (const link of guide.match(/#\/[^\s)]+/g)) {
    await page.goto(`./${link}`);
    const { lab, params } = readRoute(link);
    const title = tasks[lab].find(({ id }) => id === params.lesson)?.title ?? (params.assignment && 'Lab sheet');
    if (title) await expect(page.getByRole('heading', { name: title })).toBeVisible();
    else if (params.panel) await expect(page.locator('.panel')).toContainText('assignment');
    else if (params.tab) await expect(page.getByRole('region', { name: params.tab })).toBeVisible();
    else await expect(page).toHaveTitle(new RegExp(lab, 'i'));
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
});

test('a lesson can be presented, and then shows the settings only if it needs them', async ({ page }) => {
  await visit(page, lesson('what-r-does'));
  await button(page, 'Present').click();
  await expect(page.getByRole('region', { name: 'Settings' })).toBeHidden();
  await solve(page, '5');
  await visit(page, `${lesson('windup')}&mode=present`);
  await expect(page.getByLabel('Anti-windup')).toBeInViewport();
});
