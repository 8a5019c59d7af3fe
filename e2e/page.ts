import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { fromLink, labs, toLink } from '../src/labs/index.ts';

/** Every test also checks that the page threw nothing and asked no other site for anything. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      const url = request.url();
      if (url.startsWith('http') && new URL(url).hostname !== new URL(baseURL).hostname) faults.push(url);
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export const verdict = (page) => page.getByRole('region', { name: 'Verdict' }).getByRole('heading');
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const sliderR = (page) => page.getByRole('slider', { name: /^R/ });
export const fieldR = (page) => page.getByRole('textbox', { name: /^R (weight|price)/ });
export const figure = (page, title) => page.locator(`figure[data-title^="${title}"]`);
export const metric = (page, label) =>
  page.getByRole('region', { name: 'Metrics' }).getByRole('row', { name: label }).getByRole('cell').first();

/** Opens a fragment or a scenario, and waits for its result. */
export async function visit(page, target = '#/tuning') {
  const fragment = typeof target === 'string' ? target : toLink(target);
  await page.goto(`./${fragment}`);
  // The last lab stays on screen, verdict and all, until the next has been fetched.
  const lab = fragment.match(/#\/(\w+)/)?.[1];
  if (lab in labs) await expect(page).toHaveTitle(new RegExp(lab, 'i'));
  await expect(verdict(page)).not.toHaveText('Running…');
}

export async function enter(field, text) {
  await field.fill(text);
  await field.press('Enter');
}

/** Polls the scenario in the address bar. */
export const linked = (page, pick) => expect.poll(() => pick(fromLink(page.url())));

/** Drags across an element between points given as shares of its width and height. */
export async function drag(page, locator, [x0, y0], [x1, y1], steps = 12) {
  const { x, y, width, height } = await locator.boundingBox();
  await page.mouse.move(x + x0 * width, y + y0 * height);
  await page.mouse.down();
  await page.mouse.move(x + x1 * width, y + y1 * height, { steps });
  await page.mouse.up();
}

export async function saved(page, click) {
  const [download] = await Promise.all([page.waitForEvent('download'), click.click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
