import { expect } from '@playwright/test';
import { runScenario } from '../src/labs/index.ts';
import { ROWS } from '../src/labs/query/experiments/paper.ts';
import { fidelity, paperTables, tablesStudy } from '../src/labs/query/experiments/tables.ts';
import { runStudy } from '../src/labs/query/experiments/trial.ts';
import { button, enter, fieldR, figure, linked, metric, test, verdict, visit } from './page.ts';

test('races every policy on one load, and shows what the plain dead band does', async ({ page }) => {
  await visit(page, '#/query');
  await expect(verdict(page)).toContainText('Adapting saves');
  const { responseTime } = runScenario({ lab: 'query', seed: 3, controller: { kind: 'clairvoyant' } }).metrics;
  await expect(page.getByRole('row', { name: 'Clairvoyant' })).toContainText(`${responseTime} s`);

  await enter(fieldR(page), '30');
  const cautious = runScenario({ lab: 'query', seed: 3, controller: { kind: 'lqr', R: 30 } }).metrics;
  await expect(page.getByRole('row', { name: 'LQR' })).toContainText(`${cautious.responseTime} s`);

  await page.getByLabel('The dead band compares with').selectOption('enforced');
  await expect(verdict(page)).toContainText('Adapting costs');
});

test('a run that hits the step cap has no time', async ({ page }) => {
  await visit(page, { lab: 'query', maxSteps: 50 });
  await expect(verdict(page)).toHaveText('Unfinished');
  await expect(metric(page, 'Response time')).toHaveText('unfinished');
});

test('the worker pool gives the tables that one thread does', async ({ page }) => {
  await visit(page, '#/query?tab=experiments&experiment=6');
  const tables = paperTables(runStudy(tablesStudy(10)));
  const points = (share) => (100 * share).toFixed(1).replace('-', '−');
  await expect(page.getByText(`by ${points(fidelity(tables).meanError)} points`)).toBeVisible({ timeout: 30_000 });
  const cells = tables.flatMap(({ rows }) => rows.flatMap((row) => row.cells));
  await expect(page.locator('.query-ours')).toHaveText(
    cells.map(({ ours }) => `${points(ours.value)} ±${points(ours.margin)}`),
  );
});

test('a long experiment can be cancelled, and Table IV is measured here', async ({ page }) => {
  await visit(page, '#/query?tab=experiments&experiment=6&seeds=100');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Run again')).toBeVisible();
  await button(page, '7. Table IV').click();
  await expect(page.getByRole('row', { name: /^12 / })).toContainText(/[\d.]+ ± [\d.]+8,871 ± 725/);
});

test('a bar opens the middle run behind it', async ({ page }) => {
  await visit(page, '#/query?tab=experiments&experiment=2');
  await figure(page, 'Fig. 12: Q1, slow network, cyclic')
    .getByRole('button', { name: /^Flux, 4:/ })
    .click();
  await expect(figure(page, 'Activity')).toBeVisible();
  await linked(page, ({ controller, networkSlowdown }) => [controller.kind, networkSlowdown]).toEqual(['flux', 10]);
  const [{ points }] = runStudy({
    series: [ROWS['Exp. 2']('poisson-cyclic')],
    contenders: ['none', 'flux'],
    seeds: 10,
  });
  const middle = points[3].outcomes.flux.times.toSorted((a, b) => a - b)[4];
  await expect(metric(page, 'Response time')).toHaveText(`${middle} s`);
});

test('a sweep takes any parameter, and says why it refuses a value', async ({ page }) => {
  await visit(page, '#/query?tab=sweep');
  await page.getByLabel('Vary').selectOption('Machines');
  const values = page.getByRole('textbox', { name: /^over/ });
  await enter(values, '4 65');
  await expect(page.getByRole('alert')).toHaveText('65 is not a whole number from 2 to 64.');
  await enter(values, '4 64');
  await expect(figure(page, 'Response time').getByRole('button', { name: /^Payback, 64:/ })).toBeVisible();
});
