import { expect } from '@playwright/test';
import { changedPaths, isEqual, valueAt } from '../src/core/paths.ts';
import { tasks } from '../src/course/index.ts';
import { fromLink } from '../src/labs/index.ts';
import { button, enter, linked, test, visit } from './page.ts';

test.use({ serviceWorkers: 'block' });
test.describe.configure({ mode: 'parallel' });

const unlocked = (page) => page.locator('[data-wanted]');
const onScreen = (page, path) => valueAt(fromLink(page.url()), path);

/** Lessons that are solved with something other than a field. */
const BY_HAND = {
  async 'poll-by-hand'(page, { controller }) {
    for (const wait of controller.intervals) await button(page, `Wait ${wait} s, then poll`).press('Enter');
  },
  async 'lonely-cafeteria'(page, { campus }) {
    for (const meal of campus.cafeterias[11].menu) await page.getByLabel(`Garden serves ${meal}`).check();
    await page.getByLabel('Garden serves Honey waffle').uncheck();
  },
};

/** Gives `value` to a control of the right kind, and says whether it was one. */
async function offer(control, value) {
  const { type, options, checked } = await control.evaluate(({ type, options = [], checked }) => ({
    type,
    checked,
    options: [...options].map((option) => option.value),
  }));
  if (type === 'checkbox' && checked === !value && typeof value === 'boolean') await control.click();
  else if (options.includes(value)) await control.selectOption(value);
  else if (type === 'text' && [value].flat().every(Number.isFinite)) await enter(control, [value].flat().join(' '));
  else return false;
  return true;
}

/** Tries each unlocked control in turn, and undoes those that turn out to set something else. */
async function set(page, path, value) {
  for (const control of await unlocked(page).all()) {
    const before = page.url();
    const shown = await control.inputValue();
    if (shown === String(value) || !(await offer(control, value))) continue;
    const refused = (await control.getAttribute('aria-invalid')) === 'true';
    if (!refused) await expect(page).not.toHaveURL(before);
    if (isEqual(onScreen(page, path), value)) return;
    await button(page, 'Undo').click();
    await expect(page).toHaveURL(before);
  }
  throw new Error(`No control sets ${path}`);
}

for (const [lab, lessons] of Object.entries(tasks)) {
  test(`${lab}: every lesson shows what it unlocks, and is solved with that alone`, async ({ page }) => {
    test.slow();
    for (const { id, title, start, solution, open } of lessons) {
      await test.step(id, async () => {
        await visit(page, `#/${lab}?panel=learn&lesson=${id}`);
        await expect(page.getByRole('heading', { name: title })).toBeVisible();
        await linked(page, (scenario) => scenario).toEqual(start);
        await expect(unlocked(page).first()).toBeInViewport();
        if (BY_HAND[id]) await BY_HAND[id](page, solution);
        else {
          // A new kind brings its own fields, so it goes first.
          const paths = changedPaths(start, solution).sort((a, b) => b.endsWith('.kind') - a.endsWith('.kind'));
          for (const path of paths) {
            const value = valueAt(solution, path);
            if (!isEqual(onScreen(page, path), value)) await set(page, path, value);
          }
        }
        await expect(page.getByRole('region', { name: 'Goal' })).toContainText('Solved');
        expect(await unlocked(page).count()).toBeGreaterThanOrEqual(open.length);
      });
    }
  });
}
