import { expect } from '@playwright/test';
import { presets, toLink } from '../src/labs/index.ts';
import { pack } from '../src/scenario/pack.ts';
import { button, drag, enter, fieldR, linked, sliderR, test, verdict, visit } from './page.ts';

const expectR = (page, R) => expect(sliderR(page)).toHaveAttribute('aria-valuetext', String(R));

test('a drag is one undo step and one history entry', async ({ page }) => {
  await visit(page);
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  await drag(page, sliderR(page), [0.57, 0.5], [0.8, 0.5], 30);
  const dragged = Number(await sliderR(page).getAttribute('aria-valuetext'));
  await linked(page, ({ controller }) => controller.R).toBe(dragged);
  expect(await entries()).toBe(before + 1);
  await page.keyboard.press('Control+z');
  await expectR(page, 10);
  await expect(button(page, 'Undo')).toBeDisabled();
  await button(page, 'Redo').click();
  await expectR(page, dragged);
  await linked(page, ({ controller }) => controller.R).toBe(dragged);
});

test('reload, a pasted link, Back and Forward all update the page', async ({ page }) => {
  await visit(page);
  await enter(fieldR(page), '42');
  await linked(page, ({ controller }) => controller.R).toBe(42);
  await page.reload();
  await expectR(page, 42);
  await page.goto(`./${toLink(presets.tuning.fig4d)}`);
  await expectR(page, 0.1);
  await expect(page.getByLabel('Preset')).toHaveValue('fig4d');
  await page.goBack();
  await expectR(page, 42);
  await page.goBack();
  await expect(verdict(page)).toHaveText('Settles in 3 steps');
  await page.goForward();
  await expectR(page, 42);
});

test('work waits in one lab while another is open', async ({ page }) => {
  await visit(page);
  await enter(fieldR(page), '42');
  for (const lab of ['Polling', 'Tuning']) {
    await button(page, 'Labs').click();
    await page.getByRole('link', { name: lab, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText(lab);
  }
  await expectR(page, 42);
});

const good = toLink(presets.tuning.fig7);
for (const [name, link, message] of [
  ['cut', good.slice(0, -12), /cut short/],
  ['malformed', '#/tuning?s=%%%', /damaged/],
  ['unknown', '#/nowhere', /names no lab/],
  ['newer', `#/tuning?s=${pack({ version: 2, lab: 'tuning' })}`, /newer Balance Lab/],
  ['oversized', `#/tuning?s=${pack({ lab: 'tuning', steps: 1e6 })}`, /steps: must be at most 100,000/],
]) {
  test(`a link that is ${name} says so and leaves a working page`, async ({ page }) => {
    await visit(page, link);
    await expect(page.getByRole('alert')).toContainText(message);
    await enter(fieldR(page), '100');
    await expect(verdict(page)).toHaveText('Settles in 14 steps');
  });
}

test.describe('a scenario too large for any link', () => {
  const values = Array.from({ length: 100_000 }, (_, step) => 2 + Math.sin(step));
  const scenario = { lab: 'tuning', steps: 50, machines: [1, 2, 3].map(() => ({ load: { kind: 'trace', values } })) };
  const file = { name: 'big.json', mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(scenario)) };
  const expectTraces = (page) => expect(page.getByText('100,000 values')).toHaveCount(3);

  async function openLarge(page) {
    await visit(page, '#/tuning?panel=share');
    await page.locator('input[type=file]').setInputFiles(file);
    await expectTraces(page);
    await expect(page).toHaveURL(/#\/tuning$/);
  }

  test('survives a reload and Back, and Share offers the file', async ({ page }) => {
    await openLarge(page);
    const entries = () => page.evaluate(() => history.length);
    const before = await entries();
    await sliderR(page).press('ArrowRight');
    await expect.poll(entries).toBe(before + 1);
    await page.reload();
    await expectTraces(page);
    await expectR(page, 11);
    await page.goBack();
    await expectR(page, 10);
    await expectTraces(page);
    await button(page, 'Share').click();
    await expect(page.getByText(/too large for a link/)).toBeVisible();
  });

  test('survives a reload when the database is full', async ({ page }) => {
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await openLarge(page);
    await page.reload();
    await expectTraces(page);
  });

  test('is cleared after 30 days, and its tab then says so', async ({ page, context }) => {
    await openLarge(page);
    const later = await context.newPage();
    await later.addInitScript(() => {
      const { now } = Date;
      Date.now = () => now() + 31 * 86_400_000;
    });
    await openLarge(later);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText('too large for a link');
  });
});

test('a reload straight after quick edits keeps the last', async ({ page }) => {
  await visit(page);
  for (let press = 0; press < 3; press++) await sliderR(page).press('ArrowRight');
  await page.reload();
  await expectR(page, 13);
});

test('a held key changes the address no faster than Safari allows, and ends on its last value', async ({ page }) => {
  await visit(page);
  await page.evaluate(() => {
    window.changes = [];
    navigation.addEventListener('currententrychange', () => changes.push(performance.now()));
  });
  await sliderR(page).focus();
  for (let press = 0; press < 48; press++) await page.keyboard.press('ArrowRight');
  await linked(page, ({ controller }) => controller.R).toBe(1000);
  const times = await page.evaluate(() => changes);
  expect(times.length).toBeLessThan(15 + (times.at(-1) - times[0]) / 400);
});

test('Undo names the preset that the work came from, and an opened link ends the zoom', async ({ page }) => {
  await visit(page);
  await enter(fieldR(page), '42');
  await page.getByLabel('Preset').selectOption('fig7');
  await button(page, 'Undo').click();
  await expect(page.getByLabel('Preset').locator(':checked')).toHaveText(/^Edited: Fig. 6c/);
  await button(page, 'Zoom in').click();
  await visit(page, presets.tuning.fig5);
  await expect(button(page, 'Show all')).toBeDisabled();
});
