import { expect } from '@playwright/test';
import { presets } from '../src/labs/index.ts';
import { button, enter, figure, linked, metric, saved, test, verdict, visit } from './page.ts';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const map = (page) => figure(page, 'Classes and servers').getByRole('img');
const planRow = (page, name) =>
  page.getByRole('region', { name: 'Plan table' }).getByRole('row', { name: new RegExp(`^${name} `) });

test('the tour follows the source’s six steps, and its button executes the advice', async ({ page }) => {
  await visit(page, presets.federation.demonstration);
  const tour = page.getByRole('region', { name: 'Guided tour' });
  await expect(tour).toContainText(/Step 1 .* go to IRL/);
  await button(page, 'Next step').click();
  await expect(page.getByRole('row', { name: 'file to SVL' })).toContainText('best match');
  await button(page, 'Execute advice').click();
  await expect(tour).toContainText(/Step 3 .* go to SVL/);
  for (const outcome of [/Step 4 .* go to ARC/, /Step 5 .* go to SVL/, /Step 6 .* go to ARC/]) {
    await button(page, 'Next step').click();
    await expect(tour).toContainText(outcome);
  }
  await linked(page, ({ events }) => events).toEqual(presets.federation.demonstration.events);
});

test('a server disabled at the cursor loses its traffic from then on', async ({ page }) => {
  await visit(page, '#/federation');
  await expect(map(page)).toHaveAccessibleName(/C1 takes p9/);
  await page.getByRole('checkbox', { name: 'R1 is up' }).uncheck();
  await expect(map(page)).toHaveAccessibleName(/C1 takes p3/);
  await linked(page, ({ events }) => events).toEqual([{ kind: 'disable', at: 10_000, server: 'R1' }]);
  await button(page, 'Back').click();
  await expect(map(page)).toHaveAccessibleName(/C1 takes p9/);
  await expect(page.getByRole('checkbox', { name: 'R1 is up' })).toBeChecked();
});

test('dragging a goal along the ladder changes its plan, and the table says why', async ({ page }) => {
  await visit(page, '#/federation?tab=plans');
  await expect(planRow(page, 'p9')).toContainText('Best match');
  await expect(page.getByRole('cell', { name: /^Eliminated/ })).toHaveCount(5);
  const centre = async (text) => {
    const { x, y, width, height } = await figure(page, 'Cost ladder').getByText(text, { exact: true }).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const [row, from, to] = [await centre('C3'), await centre('10'), await centre('20')];
  await page.mouse.move(from.x, row.y);
  await page.mouse.down();
  await page.mouse.move(to.x + 20, row.y, { steps: 4 });
  await page.mouse.up();
  await expect(planRow(page, 'p4')).toContainText('Best match');
  await expect(planRow(page, 'p9')).toContainText('Faster than needed');
  await linked(page, ({ classes }) => classes[2].goal).toBeGreaterThan(20);
});

test('choosing a low gain on the sweep stops the swing, and overload is named', async ({ page }) => {
  await visit(page, { ...presets.federation.swing, duration: 6000 });
  await expect(verdict(page)).toHaveText('The crowd swings');
  await button(page, 'Loop gain').click();
  await expect(figure(page, 'Tuning lab, R = 2')).toContainText('M3');
  await figure(page, 'Mean response').getByText('0.1', { exact: true }).click({ force: true });
  await expect(verdict(page)).toHaveText(/of 7 goals met/);
  await enter(field(page, 'Queries a second'), '2');
  await expect(verdict(page)).toHaveText('Overloaded');
  await expect(metric(page, 'Overloaded')).toHaveText('yes');
});

test('setup follows a new name everywhere, and refuses to remove the last copy', async ({ page }) => {
  await visit(page, '#/federation?tab=setup');
  await enter(field(page, 'Name of server 1'), 'Paris');
  await page.getByRole('checkbox', { name: 'orders is held on S1' }).uncheck();
  await linked(page, ({ tables }) => tables[0].replicas).toEqual(['Paris']);
  await button(page, 'Remove server Paris').click();
  await expect(page.getByRole('alert')).toContainText('Paris holds the only copy of orders');
});

test('the log shows the calls of the chosen cycle', async ({ page }) => {
  await visit(page, presets.federation.unreliable);
  await button(page, 'History').click();
  await page.getByText('The meta-wrapper’s log').click();
  const log = page.getByRole('region', { name: 'Log' });
  await expect(log).toContainText('probe');
  await expect(log).not.toContainText('no reply');
  await button(page, 'Next').click();
  await expect(log).toContainText('no reply');
});

test('a CSV with names outside ASCII is marked as UTF-8, for Excel', async ({ page }) => {
  await visit(page, JSON.parse(JSON.stringify(presets.federation.demonstration).replaceAll('SVL', 'Zürich')));
  await button(page, 'Export').click();
  expect((await saved(page, button(page, 'Save CSV'))).toString()).toMatch(/^\ufefftime,.*Zürich/);
});
