import { expect } from '@playwright/test';
import { toLink } from '../src/labs/index.ts';
import { button, enter, fieldR, figure, linked, test, verdict, visit } from './page.ts';

test.use({ serviceWorkers: 'block' });

const long = (machines, steps) => ({
  lab: 'tuning',
  steps,
  machines: Array.from({ length: machines }, (_, i) => ({
    load: { kind: 'sine', low: 1 + i / machines, high: 5, period: 37 + i },
  })),
});

test('the largest run streams, can be cancelled, and gives way to a newer edit', async ({ page }) => {
  await page.goto('./');
  await page.evaluate((link) => location.assign(link), toLink(long(1024, 4000)));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await expect(figure(page, 'Allocation').locator('.legend-item').first()).toHaveText(/ to /);
  await button(page, 'Cancel').click();
  await expect(verdict(page)).toHaveText('Cancelled');
  await button(page, 'Run again').click();
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByLabel('Preset').selectOption('fig6b');
  await expect(verdict(page)).toHaveText('Settles in 14 steps');
});

for (const [how, kill] of [
  ['closes silently', () => self.close()],
  [
    'throws',
    () =>
      setTimeout(() => {
        throw new Error('crash');
      }),
  ],
]) {
  test(`a worker that ${how} is replaced`, async ({ context }) => {
    const page = await context.newPage();
    await visit(page);
    await page
      .workers()[0]
      .evaluate(kill)
      .catch(() => {});
    await enter(fieldR(page), '100');
    await expect(verdict(page)).toHaveText('Settles in 14 steps');
  });
}

test('a worker killed in mid-run is replaced and the run ends', async ({ page }) => {
  await visit(page);
  await page.evaluate((link) => location.assign(link), toLink(long(128, 16_000)));
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page
    .workers()[0]
    .evaluate(() => self.close())
    .catch(() => {});
  await expect(verdict(page)).not.toHaveText(/Running|failed/, { timeout: 50_000 });
});

test('a part that fails to load says so, and a reload brings it back with the work', async ({ context }) => {
  const page = await context.newPage();
  await visit(page);
  await enter(fieldR(page), '42');
  await page.route('**/assets/*.js', (route) => route.abort());
  await button(page, 'Poles').click();
  await expect(page.getByRole('alert')).toContainText('could not be shown');
  await page.evaluate(() => location.assign('#/splitter'));
  await expect(page.getByText('The splitter lab could not be loaded')).toBeVisible();
  await page.goBack();
  await linked(page, ({ controller }) => controller.R).toBe(42);
  await page.unrouteAll();
  await page.reload();
  await button(page, 'Poles').click();
  await expect(figure(page, 'Poles')).toBeVisible();
  await expect(fieldR(page)).toHaveValue('42');
});

test('refused text leaves its field when Undo or a preset clears the fault', async ({ page }) => {
  await visit(page);
  const steps = page.getByLabel('Steps', { exact: true });
  for (const clear of [() => button(page, 'Undo').click(), () => page.getByLabel('Preset').selectOption('fig6b')]) {
    await enter(steps, 'lots');
    await expect(verdict(page)).toHaveText('A value needs fixing');
    await clear();
    await expect(steps).toHaveValue('30');
  }
});

test('slow typing is not rewritten, and Escape takes all of it back', async ({ page }) => {
  await visit(page);
  await fieldR(page).clear();
  await expect(verdict(page)).toHaveText('A value needs fixing');
  await page.keyboard.type('0,');
  await expect(verdict(page)).toHaveText('Unsolvable');
  await page.keyboard.type('5');
  await expect(verdict(page)).toHaveText('Limit cycle');
  await expect(fieldR(page)).toHaveValue('0,5');
  await page.keyboard.press('Escape');
  await expect(fieldR(page)).toHaveValue('10');
  await expect(verdict(page)).toHaveText('Settles in 3 steps');
});

test('typing that a newer edit has overtaken is dropped', async ({ page }) => {
  await page.clock.install();
  await visit(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await fieldR(page).fill('42');
  // This leaves the focus in the field, as a finger on a slider may.
  await page.getByLabel('Preset').selectOption('fig6b');
  await page.clock.runFor(2000);
  await expect(fieldR(page)).toHaveValue('100');
});

test('a half-typed number of machines removes none', async ({ page }) => {
  await visit(page, long(20, 5));
  await page.getByText('Set many at once').click();
  await page.getByLabel('Number of machines').clear();
  await page.keyboard.type('24', { delay: 700 });
  await page.keyboard.press('Enter');
  await linked(page, ({ machines }) => machines.map(({ load }) => load.kind).slice(19, 21)).toEqual([
    'sine',
    'constant',
  ]);
});
