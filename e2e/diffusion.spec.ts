import { expect } from '@playwright/test';
import { presets, runScenario } from '../src/labs/index.ts';
import { button, enter, figure, linked, metric, saved, test, visit } from './page.ts';

const { cafeteria, smallWorld } = presets.diffusion;

test('an order goes to the least loaded cafeteria that serves it, in the round on view', async ({ page }) => {
  await visit(page, '#/diffusion');
  await page.getByLabel('Moment shown').fill('20');
  await page.getByLabel('Meal', { exact: true }).selectOption('Pizza');
  await button(page, 'Order in round 20').click();

  const orders = [...cafeteria.campus.orders, { meal: 'Pizza', round: 20 }];
  const { receipts } = runScenario({ ...cafeteria, campus: { ...cafeteria.campus, orders } });
  const { name } = cafeteria.campus.cafeterias[receipts[1].node];
  await expect(page.getByText(`Pizza, ordered in round 20, goes to ${name}, the least loaded of the 3`)).toBeVisible();
});

test('editing menus moves a cafeteria into a cluster, and a renamed meal keeps its orders', async ({ page }) => {
  await visit(page, '#/diffusion?tab=menus');
  await expect(metric(page, 'Components')).toHaveText('3');
  await page.getByLabel('Garden serves Honey waffle').uncheck();
  await page.getByLabel('Garden serves Salad').click();
  await expect(page.getByRole('alert')).toHaveText('Needs at least one meal.');
  await page.getByLabel('Garden serves Soup').check();
  await page.getByLabel('Garden serves Pasta').check();
  await expect(metric(page, 'Components')).toHaveText('2');

  await enter(page.getByLabel('Name of meal 1', { exact: true }), '<b>Crêpe</b>');
  await expect(page.getByText('<b>Crêpe</b>, ordered in round 0')).toBeVisible();
  await button(page, 'Remove <b>Crêpe</b>').click();
  await linked(page, ({ campus }) => [campus.meals.length, campus.orders]).toEqual([11, []]);
});

test('clicking a node shows its turn, with a reason for every neighbour', async ({ page }) => {
  await visit(page, '#/diffusion');
  const label = await figure(page, 'NeighborhoodLB').getByText('Garden').boundingBox();
  await page.mouse.click(label.x + label.width / 2, label.y - 5);
  await expect(page.getByRole('heading', { name: 'Garden is an island' })).toBeVisible();

  await page.getByLabel('Cafeteria shown').selectOption({ label: 'Main Hall' });
  const neighbours = page.getByRole('region', { name: 'Neighbours, in the order asked' });
  await expect(neighbours.getByRole('row', { name: 'North Gate' })).toContainText('The next task weighs');
  await expect(neighbours.getByRole('row', { name: 'Engineering' })).toContainText('not below the average');
});

test('the overlay is built in stages, and outside links join its islands', async ({ page }) => {
  await visit(page, smallWorld);
  await button(page, 'Overlay').click();
  const { clusters, components } = runScenario(smallWorld).metrics;
  const stages = {
    '2 Candidates': 'one candidate cluster for each function',
    '4 Split': `${clusters} clusters`,
    '6 Long links': `${components} islands remain`,
    '7 Outside links': 'Every node can reach every other',
  };
  for (const [stage, words] of Object.entries(stages)) {
    await button(page, stage).click();
    await expect(page.locator('.diffusion-caption')).toContainText(words);
  }
});

test('the figures follow the start distribution and the handicaps', async ({ page }) => {
  await visit(page, smallWorld);
  await button(page, 'Figures').click();
  await button(page, 'Spread 75%').click();
  await page.getByLabel('Blind to functions').check();
  await expect(page.getByText('on 100 nodes. Handicaps: blind.')).toBeVisible();
  await expect(page.getByText('60 runs.')).toBeVisible({ timeout: 25_000 });
  for (const number of [5, 7, 9, 11]) await expect(figure(page, `Fig. ${number}:`).getByText('Ours')).toBeVisible();
});

test('an exported network carries its key and its own method', async ({ page }) => {
  await visit(page, '#/diffusion?panel=export');
  await expect(figure(page, 'Original neighbourhood').getByText('Garden')).toBeVisible();
  const svg = String(await saved(page, button(page, 'SVG of Original neighbourhood')));
  for (const words of ['task on the move', 'load ÷ capacity', 'random graph']) expect(svg).toContain(words);
});
