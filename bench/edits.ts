import type { Locator, Page } from '@playwright/test';
import { greatest } from 'd3-array';
import { LAB_IDS, type LabId } from '../src/labs/lab.ts';
import { finished, longestTask, NO_LONG_TASK, upload, withSite } from './page/browser.ts';
import { dragKnob } from './page/slider.ts';
import type { Row } from './report.ts';
import { CROWDED, type Input, scaled } from './sizes.ts';

interface Longest {
  where: string;
  value: number;
}

/** As a file, since the largest do not fit a link. */
async function open(page: Page, scenario: Input): Promise<void> {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await upload(page, 'Open scenario', JSON.stringify(scenario));
  await page.locator('.panel').waitFor({ state: 'detached' });
}

const tabsOf = (page: Page): Locator => page.getByRole('navigation', { name: 'Views' }).getByRole('button');

/** Opens a tab and lets its first drawing pass, which is no edit. */
async function settleOn(tab: Locator): Promise<void> {
  await tab.click();
  await finished(tab.page());
  await tab.page().waitForTimeout(700);
}

/** The longest main-thread task of a drag in each tab, from the first move until the result is drawn. */
async function dragInEveryTab(page: Page): Promise<Longest[]> {
  const found = [];
  for (const tab of await tabsOf(page).all()) {
    await settleOn(tab);
    const value = await longestTask(page, () => dragKnob(page, 12, 30).then(() => finished(page)));
    found.push({ where: await tab.innerText(), value });
  }
  return found;
}

/** The same for choosing each entry of a menu, on the first tab. */
async function chooseEach(page: Page, label: string): Promise<Longest> {
  await settleOn(tabsOf(page).first());
  const menu = page.getByLabel(label, { exact: true });
  const names = await menu.locator('option:enabled').allInnerTexts();
  const value = await longestTask(page, async () => {
    for (const name of names) {
      await menu.selectOption({ label: name });
      await page.waitForTimeout(400);
      await finished(page);
    }
  });
  return { where: `${label} menu`, value };
}

export function run(): Promise<Row[]> {
  const cases: [string, LabId, Input?][] = [
    ...LAB_IDS.map((lab): [string, LabId] => ['first preset', lab]),
    ...scaled(10).map((input): [string, LabId, Input] => ['ten times the usual size', input.lab, input]),
    ...Object.entries(CROWDED).map(([name, input]): [string, LabId, Input] => [name, input.lab, input]),
  ];
  return withSite(async (site) => {
    const rows: Row[] = [];
    for (const [name, lab, scenario] of cases) {
      const found = await site.on(`#/${lab}`, async (page) => {
        if (scenario) await open(page, scenario);
        const edits = await dragInEveryTab(page);
        for (const menu of scenario ? ['Method'] : ['Method', 'Preset']) edits.push(await chooseEach(page, menu));
        return edits;
      });
      const { where, value } = greatest(found, (each) => each.value) ?? found[0];
      rows.push({ name: `Longest task: ${lab}, ${name}${value > 0 ? ` (${where})` : ''}`, value, ...NO_LONG_TASK });
    }
    return rows;
  });
}
