import { expect } from '@playwright/test';
import { finish } from '../src/core/job.ts';
import { labs } from '../src/labs/index.ts';
import { toCsv } from '../src/scenario/csv.ts';
import { button, expectAccessible, saved, test, verdict, visit } from './page.ts';

test.use({ serviceWorkers: 'block' });
test.describe.configure({ mode: 'parallel' });

const FORMS = {
  desktop: { viewport: { width: 1366, height: 768 }, colorScheme: 'light' },
  'dark phone': { viewport: { width: 360, height: 740 }, colorScheme: 'dark' },
};

async function expectSound(page) {
  await expect(page.getByText(/^(Loading|Running)…$/)).toHaveCount(0);
  await expect(page.getByRole('alert')).toHaveCount(0);
  expect(await page.locator('main').innerHTML()).not.toMatch(/NaN|undefined/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
}

for (const lab of Object.values(labs)) {
  test(`${lab.id}: every preset draws, and gives the same numbers as Node`, async ({ page }) => {
    test.slow();
    await visit(page, `#/${lab.id}?panel=export`);
    for (const [name, { scenario }] of Object.entries(lab.presets)) {
      await page.getByLabel('Preset').selectOption(name);
      const csv = await saved(page, button(page, 'Save CSV'));
      expect(csv.toString() === toCsv(lab.table(finish(lab.run(scenario)))), name).toBe(true);
      await expect(verdict(page)).not.toHaveText(/Running|Unsolvable|failed/);
      await expectSound(page);
    }
  });

  test(`${lab.id}: the first tab fits a projector`, async ({ page }) => {
    await visit(page, `#/${lab.id}?mode=present`);
    await expect(page.locator('.stage figure').first()).toBeVisible();
    expect(await page.locator('.stage').evaluate((stage) => stage.scrollHeight - stage.clientHeight)).toBe(0);
  });

  for (const [form, options] of Object.entries(FORMS)) {
    test.describe(form, () => {
      test.use(options);
      test(`${lab.id}: every tab is sound and accessible`, async ({ page }) => {
        test.slow();
        await visit(page, `#/${lab.id}`);
        const tabs = await page.getByRole('navigation', { name: 'Views' }).getByRole('button').all();
        if (form === 'desktop')
          expect(await page.locator('.stage').evaluate((stage) => stage.scrollHeight - stage.clientHeight)).toBe(0);
        await button(page, 'Pin').first().click();
        for (const summary of (await page.locator('.controls summary').all()).toReversed()) await summary.click();
        for (const tab of tabs) {
          await tab.click();
          await expect(page.locator('.stage').locator('figure, table, .empty-tab').first()).toBeVisible();
          await expectSound(page);
          await expectAccessible(page);
        }
      });
    });
  }
}

for (const [form, options] of Object.entries(FORMS)) {
  test.describe(form, () => {
    test.use(options);
    test('every panel is sound and accessible', async ({ page }) => {
      for (const panel of ['labs', 'learn', 'teach', 'mark', 'share', 'join', 'export', 'table']) {
        await page.goto(`./#/tuning?panel=${panel}`);
        await expect(button(page, 'Close')).toBeVisible();
        await expectSound(page);
        await expectAccessible(page);
      }
    });
  });
}

test('on a phone the allocation chart and R are on screen together', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit(page);
  const chart = page.locator('figure[data-title="Allocation"]');
  await expect(chart).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole('slider', { name: /^R/ })).toBeInViewport({ ratio: 1 });
  const [{ y, height }, knob] = [await chart.boundingBox(), await page.locator('.knob').boundingBox()];
  expect(y + height).toBeLessThanOrEqual(knob.y);
});

test('on a phone, a link to a lesson lands on the lesson once the charts have come', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const lab of ['tuning', 'diffusion']) {
    await page.goto('about:blank');
    await visit(page, `#/${lab}?panel=learn`);
    await expect(page.locator('.stage canvas').first()).toBeAttached();
    await expect(button(page, 'Start')).toBeInViewport();
  }
});
