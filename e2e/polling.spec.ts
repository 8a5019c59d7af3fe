import { existsSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import { button, test, visit } from './page.ts';

const IBM = '../shared/traces/lean_ibm_20131007_second_trade.csv';

const press = (page: Page, name: string) => button(page, name).click();
const verdict = (page: Page) => page.getByRole('region', { name: 'Verdict' });
const metric = (page: Page, name: string) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name, exact: true }) })
    .getByRole('cell');

async function openPreset(page: Page, name: string): Promise<void> {
  await visit(page, '#/polling');
  await page.getByRole('combobox', { name: 'Preset' }).selectOption(name);
}

test("a timer beats the paper's scheme, and the scheduler beats the timer", async ({ page }) => {
  await visit(page, '#/polling');
  await expect(verdict(page)).toContainText('A timer does better');
  await page.getByLabel('Method').selectOption('volatility');
  await expect(verdict(page)).toContainText('Beats the timer');
});

test('the loop can be stepped poll by poll and fit by fit', async ({ page }) => {
  await visit(page, '#/polling');
  await press(page, 'Next poll');
  await expect(page.getByRole('heading', { name: 'Poll 1', exact: true })).toBeVisible();
  await expect(page.getByText('There is no model yet')).toBeVisible();
  await press(page, 'Model');
  await press(page, 'Next fit');
  await expect(page.getByText(/^Fit 2 of/)).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Poll 70', exact: true })).toBeVisible();
});

test('R moves the live run over Figs 8 and 9', async ({ page }) => {
  await openPreset(page, 'fig8');

  await expect(page.getByText(/^R matters from/)).toHaveCount(4);
  const overhead = async () => Number.parseFloat(await metric(page, 'Overhead').innerText());
  const before = await overhead();
  await page.getByRole('slider', { name: /^R/ }).press('Home');
  await expect.poll(overhead).toBeGreaterThan(5 * before);
});

test('a student polls by hand to the end of the trace, and can take a poll back', async ({ page }) => {
  await openPreset(page, 'byHand');
  await press(page, 'Start again');
  await expect(verdict(page)).toContainText('899 s to go');
  await press(page, 'Wait 40 s, then poll');
  await expect(verdict(page)).toContainText('859 s to go');
  await press(page, 'Undo');
  await expect(verdict(page)).toContainText('899 s to go');
  for (let poll = 0; poll < 15; poll++) await press(page, 'Wait 60 s, then poll');
  await expect(verdict(page)).toContainText('A timer that polls as often');
  await expect(page.getByRole('button', { name: 'Wait 60 s, then poll' })).toBeDisabled();
});

test('real trades at irregular times import with a coherency in their own units', async ({ page }) => {
  test.skip(!existsSync(IBM));
  await visit(page, '#/polling');
  await press(page, 'Import a table');
  await page.locator('.whole input[type=file]').setInputFiles(IBM);
  await page.getByRole('button', { name: /^Use / }).click();
  // Prices are in 1/10,000 dollar, so this is a few cents.
  await expect(page.getByRole('textbox', { name: 'c error allowed' })).toHaveValue(/^[2-9]00$/);
  await page.getByLabel('Method').selectOption('volatility');
  await expect(verdict(page)).toContainText('Beats the timer');
});
