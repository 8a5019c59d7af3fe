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
