import { expect } from '@playwright/test';
import { labs, presets } from '../src/labs/index.ts';
import { button, fieldR, figure, linked, sliderR, test, verdict, visit } from './page.ts';

// No test here uses the pointer, or gives a control the focus except by Tab.

test.use({ serviceWorkers: 'block' });
test.describe.configure({ mode: 'parallel' });

const MAX_STOPS = 250;

const box = (page, name) => page.getByRole('textbox', { name, exact: true });
const panel = (page) => page.locator('.panel');

/** Presses Tab, or Shift+Tab if the control lies behind, until it has the focus. */
async function reach(control) {
  const { keyboard } = control.page();
  const element = await control.elementHandle();
  for (let stop = 0; stop < MAX_STOPS; stop++) {
    const place = await element.evaluate((wanted) => document.activeElement.compareDocumentPosition(wanted));
    if (place === 0) return;
    // 2 is DOCUMENT_POSITION_PRECEDING.
    await keyboard.press(place & 2 ? 'Shift+Tab' : 'Tab');
  }
  throw new Error(`Tab never reaches ${control}`);
}

async function press(control, ...keys) {
  await reach(control);
  for (const key of keys.length > 0 ? keys : ['Enter']) await control.page().keyboard.press(key);
}

async function type(field, text) {
  await press(field, 'ControlOrMeta+A');
  await field.page().keyboard.insertText(text);
  await field.page().keyboard.press('Tab');
}

/** Notes every stop whose focus ring cannot be seen, because it has none or something covers it. */
function watchFocus() {
  window.unseen = [];
  addEventListener('keyup', ({ key }) => {
    const stop = document.activeElement;
    if (key !== 'Tab' || stop === document.body) return;
    const { x, y, width, height } = stop.getBoundingClientRect();
    const inFront = document.elementFromPoint(x + width / 2, y + height / 2);
    const isRegion = stop.matches('section');
    if (getComputedStyle(stop).outlineStyle === 'none' || !(isRegion || stop.contains(inFront)))
      window.unseen.push(stop.outerHTML.slice(0, 120));
  });
}

test.beforeEach(({ page }) => page.addInitScript(watchFocus));
test.afterEach(async ({ page }) => expect(await page.evaluate(() => window.unseen)).toEqual([]));

for (const lab of Object.keys(labs)) {
  test(`${lab}: the main slider, playback and every tab, with the focus always in sight`, async ({ page }) => {
    await visit(page, `#/${lab}`);
    await press(page.getByRole('region', { name: 'Main setting' }).getByRole('slider'), 'ArrowRight');
    await expect(page.getByLabel('Preset')).toHaveValue('');
    await page.keyboard.press('ControlOrMeta+Z');
    await expect(page.getByLabel('Preset')).not.toHaveValue('');

    await press(page.getByLabel('Moment shown'), 'Home', 'PageUp');
    await expect(page.locator('.readout').first()).toContainText(await page.locator('.moment').innerText());
    await press(button(page, 'Zoom in'));
    await press(button(page, 'Show all'));
    await press(button(page, 'Play'), 'Space');
    await press(button(page, 'Pause'), 'Space');

    for (const tab of await page.getByRole('navigation', { name: 'Views' }).getByRole('button').all()) {
      await press(tab);
      await expect(tab).toHaveAttribute('aria-current', 'true');
      await expect(page.locator('.stage').locator('figure, table, .empty-tab').first()).toBeVisible();
    }
    await reach(page.getByRole('region', { name: 'Metrics' }));
  });
}

test('the first stop skips to the main slider', async ({ page }) => {
  await visit(page);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(fieldR(page)).toBeFocused();
});

test('a panel takes the focus, and Escape closes it and gives the focus back', async ({ page }) => {
  await visit(page);
  for (const name of ['Labs', 'Learn', 'Teach', 'Share', 'Export', 'Import a table']) {
    await press(button(page, name));
    await expect(panel(page).getByRole('heading').first()).toBeFocused();
    await expect(page.getByText('Loading…')).toHaveCount(0);
    await page.keyboard.press('Escape');
    await expect(panel(page)).toHaveCount(0);
    await expect(button(page, name)).toBeFocused();
  }
  await press(button(page, 'Export'));
  await press(button(page, 'Show as a table'));
  await press(button(page, 'Close'));
  await expect(button(page, 'Export')).toBeFocused();
});

test('a button that removes or disables itself passes the focus on', async ({ page }) => {
  await visit(page);
  await press(button(page, 'Pin'));
  await expect(button(page, 'Learn')).toBeFocused();
  await press(button(page, 'Remove M3'), 'Space');
  await expect(page.getByText('Set many at once')).toBeFocused();
});

test('what can be dragged in the tuning lab can be set by keys: a load, a pole, a cell of the map', async ({
  page,
}) => {
  await visit(page, '#/tuning?tab=machines');
  await press(button(page, 'Next'));
  await type(box(page, 'Load of M1 at step 1'), '4');
  await linked(page, ({ machines }) => machines[0].load.values?.slice(0, 3)).toEqual([1, 4, 1]);

  await press(button(page, 'Find a tuning'));
  await expect(button(page, 'Suggest a tuning')).toBeEnabled();
  await press(button(page, 'Suggest a tuning'));
  await linked(page, ({ controller }) => controller).not.toEqual(presets.tuning.fig6c.controller);

  await press(button(page, 'Poles'));
  await press(page.getByLabel('Method'), 'P', 'o');
  await type(box(page, 'Second pole'), '-1.1');
  await expect(figure(page, 'Poles')).toBeVisible();
  await linked(page, ({ controller }) => controller.poles?.second).toBe(-1.1);
});

test('what can be clicked in the other labs has keys too: a node, a worker, a goal', async ({ page }) => {
  await visit(page, '#/diffusion?tab=node');
  await press(page.getByLabel('Cafeteria shown'), 'End');
  await expect(figure(page, 'Garden')).toBeVisible();

  await visit(page, '#/splitter?tab=pipeline');
  await press(page.getByRole('button', { name: /^Load W2/ }));
  await linked(page, ({ loads }) => loads.map(({ worker }) => worker)).toEqual([1, 2]);

  await visit(page, '#/federation?tab=plans');
  await press(page.getByLabel('Moment shown'), 'Home');
  await type(box(page, 'Goal of C1'), '3');
  await expect(verdict(page)).not.toHaveText(/All 7|Running/);
});

test('a student finds a lesson, predicts, goes to its control and solves it', async ({ page }) => {
  await visit(page);
  await press(button(page, 'Learn'));
  await press(page.getByRole('button', { name: 'What R does' }));
  await press(page.getByRole('radio').first(), 'Space');
  await press(button(page, 'Go to the control'));
  await expect(fieldR(page)).toBeFocused();
  await press(sliderR(page), 'Home');
  await type(fieldR(page), '5');
  await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Solved');
  await press(button(page, 'All lessons'));
  await expect(button(page, 'Continue')).toBeFocused();
});

test('a lecturer imports a table, sets homework, tries it and marks the answer', async ({ page }) => {
  await visit(page);
  await press(button(page, 'Import a table'));
  await type(box(page, 'Paste a table'), 'load\n2\n2\n4\n4');
  await press(box(page, 'Paste a table'), 'Escape');
  await expect(button(page, 'Use in the lab')).toBeEnabled();
  await press(button(page, 'Use in the lab'));
  await linked(page, ({ machines }) => machines[0].load.values).toEqual([2, 2, 4, 4]);

  await press(button(page, 'Teach'));
  await press(button(page, 'Make this screen an assignment'));
  await expect(box(page, 'Assignment title')).toBeFocused();
  await press(button(page, 'Add a lesson'));
  await press(button(page, 'Share by speed'));
  await press(button(page, 'Try as a student'));
  await type(box(page, 'Your name'), 'A student');
  const answer = await box(page, 'Answer link').inputValue();
  await press(button(page, 'Back to editing'));
  await press(button(page, 'Mark answers'));
  await type(box(page, 'Answer links'), answer);
  await press(button(page, 'Mark these links'));
  await expect(page.getByRole('row', { name: 'A student' })).toContainText('0 / 2');

  await page.keyboard.press('Escape');
  await expect(button(page, 'Teach')).toBeFocused();
  await page.keyboard.press('Enter');
  await press(button(page, 'Mark answers'));
  await expect(box(page, 'Answer links')).toHaveValue(answer);
});
