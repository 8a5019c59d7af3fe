import { expect, type Page } from '@playwright/test';
import { button, expectAccessible, test, visit } from './page.ts';

const verdict = (page: Page) => page.getByRole('region', { name: 'Verdict' });

async function openLab(page: Page, preset: string, tab: string): Promise<void> {
  await visit(page, '#/splitter');
  await page.getByLabel('Preset').selectOption(preset);
  await button(page, tab).click();
}

test('clicking a worker loads it from the chosen moment, and another click frees it', async ({ page }) => {
  await openLab(page, 'drafting', 'Balance');
  await expect(verdict(page)).toContainText('100% of capacity');

  await page.getByLabel('Moment shown').fill('60');
  await button(page, /^Load W2/).click();
  await expect(page.getByLabel('Load 1, from')).toHaveValue('60');
  await expect(verdict(page)).toContainText('14% of capacity');
  await expect(verdict(page)).toContainText('W2 gets 33%');

  await page.getByLabel('Moment shown').fill('100');
  await button(page, /^Load W2/).click();
  await expect(page.getByLabel('Load 1, until')).toHaveValue('100');
  await expect(verdict(page)).toContainText('100% of capacity');
});

test('under round robin only the blocking rate shows the slow worker', async ({ page }) => {
  await openLab(page, 'slowestGates', 'Signals');
  await expect(
    page.getByRole('img', { name: /^Throughput.* W1 (19|20)\d, W2 (19|20)\d, W3 (19|20)\d$/ }),
  ).toBeVisible();
  await expect(page.getByRole('img', { name: /^Blocking rate\. W1 9[\d.]+%, W2 0%, W3 0%$/ })).toBeVisible();
});

test('slow motion starts at the chosen moment, plays, and hands the moment back', async ({ page }) => {
  await openLab(page, 'smallBuffers', 'Balance');
  await expect(verdict(page)).toContainText('34% of capacity');
  await page.getByLabel('Moment shown').fill('100');
  await button(page, 'Pipeline').click();
  await expect(page.getByLabel('Start the slow motion')).toHaveValue('100');

  const story = page.locator('.splitter-story');
  await expect(story).toContainText('waits for tuple #1, at W1');
  await button(page, 'Play').click();
  await expect(story).toContainText(/sleeps until W1 frees.* tuple #\d\d+, at W1/);

  await button(page, 'Balance').click();
  await expect(page.getByLabel('Moment shown')).toHaveValue('100');
  await expect(button(page, 'Play')).toBeVisible();
});

test('the level of Fox’s algorithm falls as units are taken back', async ({ page }) => {
  await openLab(page, 'slowestGates', 'Learning');
  await button(page, 'Use blocking rate').click();
  const level = async () => Number((await page.getByText(/^worst, /).innerText()).replace(/[^\d.]/g, ''));
  await expect.poll(level).toBeGreaterThan(0);
  await page.getByLabel('Units given').fill('3');
  await expect.poll(level).toBe(0);
});

test('64 workers fall into clusters, and a refused count loses nothing', async ({ page }) => {
  await openLab(page, 'threeGroups', 'Clusters');
  await expect(page.getByText(/^\d+ clusters at this moment$/)).toBeVisible();
  await page.getByLabel('Workers in group 1').fill('21');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('2 to 64 in all, not 65');
  await expect(button(page, /^Load worker \d+/)).toHaveCount(64);
  await expectAccessible(page);
});

test('a long list of loads is paged, and turns to a new one', async ({ page }) => {
  const loads = Array.from({ length: 12 }, (_, index) => ({ from: index }));
  await visit(page, { lab: 'splitter', duration: 20, loads });
  await expect(button(page, /^Remove load/)).toHaveCount(6);
  await button(page, 'Add load').click();
  await expect(page.getByLabel('Load 13, until')).toBeVisible();
  await button(page, 'Remove load 13').click();
  await expect(page.getByLabel('Load 12, from')).toHaveValue('11');
});

test('a new preset opens a fifth of the way through its own run', async ({ page }) => {
  await openLab(page, 'drafting', 'Signals');
  await expect(page.getByLabel('Moment shown')).toHaveValue('40');
  await page.getByLabel('Preset').selectOption('constantRate');
  await expect(page.getByLabel('Moment shown')).toHaveValue('12');
});
