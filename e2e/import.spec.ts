import { existsSync, readdirSync, truncateSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { fromLink, runScenario } from '../src/labs/index.ts';
import { formatNumber } from '../src/ui/format.ts';
import { button, enter, expectAccessible, linked, metric, test, visit } from './page.ts';

const TRACES = '../shared/traces';

async function openPanel(page, lab = 'tuning') {
  await visit(page, `#/${lab}`);
  await button(page, 'Import a table').click();
  await expect(page.getByText('Drop a table here')).toBeVisible();
}

const paste = (page, text) => page.getByLabel('Paste a table').fill(text);
const choose = (page, path) => page.locator('.import input[type=file]').setInputFiles(path);
const use = (page) => button(page, 'Use in the lab');
const loads = (page) => linked(page, ({ machines }) => machines.map(({ load }) => load.values ?? load.level));

test('pasted utilisation is mapped, converted, trimmed and resampled, in one undo step', async ({ page }) => {
  await openPanel(page);
  await paste(
    page,
    'Rack 4\nZeit;web;db\n10:00;0 %;10 %\n10:05;40,5 %;75 %\n10:10;59,5 %;\n10:15;100 %;0 %\n10:20;100 %;0 %',
  );
  await expect(page.getByText('Filled 1 gap in "db"')).toBeVisible();
  await expect(page.getByText('load = 1 / (1 − x/100)')).toBeVisible();
  await page.getByLabel('Machine for db').selectOption('M4');
  await enter(page.getByLabel('From', { exact: true }), '5');
  await enter(page.getByLabel('One step is'), '10');
  await expect(page.getByText('Capped 1 value at 95.')).toBeVisible();
  await expectAccessible(page);
  await use(page).click();
  await loads(page).toEqual([[2, 20], 3, 5, [4, 1]]);
  await button(page, 'Undo').click();
  await loads(page).toEqual([1, 3, 5]);
});

test('a dropped table that is ambiguous names the line, and an option settles it', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openPanel(page);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['0\t1,250\n1\t2,500'], 'loads.tsv'));
    return transfer;
  });
  await page.getByText('Drop a table here').dispatchEvent('drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('Line 1');
  await page.getByLabel('Decimal mark').selectOption('Comma: 1,5');
  await expect(page.getByRole('checkbox')).toHaveCount(1);
  await page.getByLabel('Time column').selectOption('None');
  await page.getByRole('checkbox', { name: 'column 1' }).uncheck();
  await expect(use(page)).toBeEnabled();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await use(page).click();
  await loads(page).toEqual([1, [1.25, 2.5], 5]);
});

test('a table with a row for each host is split into machines', async ({ page }) => {
  await openPanel(page);
  await paste(page, 'time,host,load\n0,a,1\n0,b,2\n1,a,3\n1,b,4');
  await page.getByLabel('Split rows by').press('ArrowDown');
  await expect(page.getByRole('checkbox')).toHaveCount(2);
  await expect(page.getByLabel('Split rows by')).toBeFocused();
  await use(page).click();
  await loads(page).toEqual([[1, 3], [2, 4], 5]);
});

test('what cannot be used says why: a file over 50 MB, a load of zero, too many steps', async ({ page }) => {
  const large = test.info().outputPath('large.csv');
  writeFileSync(large, '');
  truncateSync(large, 60e6);
  await openPanel(page);
  await choose(page, large);
  await expect(page.getByRole('alert')).toContainText('larger than 50 MB');
  await paste(page, 'a\n0\n2\n1');
  await page.getByLabel('The numbers are').selectOption('Loads');
  await expect(page.getByRole('alert')).toContainText('"a" reaches 0');
  await enter(page.getByLabel('One step is'), '1e-9');
  await expect(page.getByRole('alert')).toContainText('100,000 fit');
  await expect(use(page)).toBeDisabled();
});

test('each published trace drives a run', async ({ page }) => {
  test.skip(!existsSync(TRACES), 'the published traces are not beside the checkout');
  test.slow();
  for (const name of readdirSync(TRACES).filter((file) => !file.endsWith('.md'))) {
    await page.goto('about:blank');
    await openPanel(page);
    await choose(page, `${TRACES}/${name}`);
    await use(page).click();
    await linked(page, ({ steps, machines }) => steps > 200 && machines[0].load.values.length === steps).toBe(true);
    const { totalTime } = runScenario(fromLink(page.url())).metrics;
    await expect(metric(page, 'Total time')).toHaveText(formatNumber(totalTime));
  }
});

test('the query lab imports too, in the single file opened from disk', async ({ page }) => {
  await page.goto(`${pathToFileURL('dist/site/balance-lab.html')}#/query`);
  await button(page, 'Import a table').click();
  await paste(page, 'load\n2\n3\n2');
  await use(page).click();
  await linked(page, ({ machines }) => machines[0].load.values).toEqual([2, 3, 2]);
});
