import { expect } from '@playwright/test';
import { presets, runScenario } from '../src/labs/index.ts';
import { writeLink } from '../src/scenario/link.ts';
import { button, drag, enter, fieldR, figure, linked, metric, saved, sliderR, test, verdict, visit } from './page.ts';

const painted = (page) =>
  figure(page, 'Allocation')
    .locator('canvas')
    .evaluate((canvas) => canvas.toDataURL());

test('opens on Fig. 6c, with K, and redraws as R is dragged', async ({ page }) => {
  await visit(page, '');
  await expect(verdict(page)).toHaveText('Settles in 3 steps');
  await expect(sliderR(page)).toHaveAttribute('aria-valuetext', '10');
  const K = runScenario(presets.tuning.fig6c).gain;
  await expect(page.getByRole('region', { name: 'The gain K' })).toContainText(K[0][0].toPrecision(3));
  const before = await painted(page);
  await drag(page, sliderR(page), [0.57, 0.5], [0.3, 0.5]);
  await expect(verdict(page)).toHaveText('Limit cycle');
  await expect(figure(page, 'Allocation')).toContainText('sum is not 1');
  expect(await painted(page)).not.toBe(before);
});

test('the keyboard reaches 0.1, 3 and 100 exactly, from 0.001 to 10000', async ({ page }) => {
  await visit(page);
  await sliderR(page).press('Home');
  const stops = [];
  while (stops.at(-1) !== '10000' && stops.length < 300) {
    stops.push(await sliderR(page).getAttribute('aria-valuetext'));
    await page.keyboard.press('ArrowRight');
  }
  expect(stops).toEqual(expect.arrayContaining(['0.001', '0.1', '3', '100', '10000']));
});

test('a decimal comma is read, and a wrong value keeps the last charts and says why', async ({ page }) => {
  await visit(page);
  await enter(fieldR(page), '0,5');
  await expect(sliderR(page)).toHaveAttribute('aria-valuetext', '0.5');
  await expect(verdict(page)).toHaveText('Limit cycle');
  const good = await painted(page);
  for (const [text, headline] of [
    ['lots', 'A value needs fixing'],
    ['-1', 'Unsolvable'],
  ]) {
    await enter(fieldR(page), text);
    await expect(verdict(page)).toHaveText(headline);
    await expect(fieldR(page)).toHaveValue(text);
    await expect(fieldR(page)).toHaveAccessibleDescription(/\w+ \w+/);
    await expect(page.getByText('Out of date')).toBeVisible();
    expect(await painted(page)).toBe(good);
  }
  await enter(fieldR(page), '100');
  await expect(verdict(page)).toHaveText('Settles in 14 steps');
});

test('a link with unsolvable weights opens on controls that can fix it', async ({ page }) => {
  await visit(page, { lab: 'tuning', controller: { kind: 'lqr', Q: { integral: 0 } } });
  await expect(verdict(page)).toHaveText('Unsolvable');
  const field = page.getByRole('textbox', { name: /accumulated error/ });
  await expect(field).toHaveAttribute('aria-invalid', 'true');
  await enter(field, '1');
  await expect(verdict(page)).toHaveText('Settles in 3 steps');
});

test('a pasted matrix is shown back, and follows the machines', async ({ page }) => {
  await visit(page);
  await page.getByText('Q and R as matrices').click();
  const field = page.getByRole('textbox', { name: /^R matrix/ });
  await field.fill('10\t2,5\n2,5\t20');
  await expect(page.getByRole('region', { name: 'R as read' }).getByRole('cell')).toHaveText([
    '10',
    '2.5',
    '2.5',
    '20',
  ]);
  await field.fill('[1 2 3]');
  await expect(field).toHaveAccessibleDescription(/Needs 2 on its diagonal/);
  await button(page, 'Add machine').click();
  await button(page, 'Remove M1').click();
  await linked(page, (scenario) => scenario.controller.R).toEqual([
    [20, 0],
    [0, 15],
  ]);
});

test('many machines are set at once and become a heat map', async ({ page }) => {
  await visit(page);
  await page.getByText('Set many at once').click();
  await enter(page.getByLabel('Number of machines'), '40');
  await page.getByLabel('Load shape, the chosen machines').selectOption('poisson');
  await linked(page, ({ machines }) => machines.filter(({ load }) => load.kind === 'poisson').length).toBe(40);
  await expect(figure(page, 'Load').locator('.legend-item')).toHaveText(/^1 to \d+$/);
  await button(page, 'Next').click();
  await expect(figure(page, 'Load').locator('.readout')).toHaveText(/^step 1\d+ to \d+$/);
  await enter(page.getByLabel('Number of machines'), '1025');
  await expect(page.getByLabel('Number of machines')).toHaveAccessibleDescription(/2 to 1,024/);
});

test('the charts share a cursor and a zoom', async ({ page }) => {
  await visit(page);
  await button(page, 'Next').click();
  await button(page, 'Next').click();
  const share = runScenario(presets.tuning.fig6c).series.allocation[0][2];
  await expect(figure(page, 'Allocation').locator('.readout')).toContainText(`step 2${share.toPrecision(3)}`);
  await expect(figure(page, 'Load').locator('.readout')).toHaveText('step 2135');
  await drag(page, figure(page, 'Allocation').locator('.picture-box'), [0.06, 0.5], [0.3, 0.5]);
  await expect(figure(page, 'Completion').locator('.axes')).not.toContainText('30');
  await button(page, 'Show all').click();
  await expect(figure(page, 'Completion').locator('.axes')).toContainText('30');
});

test('pins are named, travel in the link, and the race runs every controller', async ({ page }) => {
  await visit(page);
  await button(page, 'Pin').click();
  await enter(fieldR(page), '100');
  await button(page, 'Compare').click();
  await enter(page.getByLabel('Name of pinned run 1'), '<b>mine</b>');
  await expect(page.getByRole('region', { name: 'Race results' }).getByRole('row')).toHaveCount(9);
  await expect(page.getByRole('region', { name: 'Race results' })).not.toContainText('…');
  await page.waitForTimeout(500);
  await page.reload();
  await expect(page.getByLabel('Name of pinned run 1')).toHaveValue('<b>mine</b>');
  await expect(
    page.getByRole('region', { name: 'Metrics' }).getByRole('row', { name: 'Settling' }).getByRole('cell'),
  ).toHaveText(['14 steps', '3 steps']);
});

test('the inspector shows arithmetic that gives the next share', async ({ page }) => {
  await visit(page, '#/tuning?tab=step');
  await button(page, 'Next').click();
  const line = page.locator('.working div', { hasText: /^Requested/ }).locator('dd');
  const next = runScenario(presets.tuning.fig6c).series.allocation[0][2];
  await expect(line).toContainText(`= ${next.toPrecision(4)}`);
  const numbers = (await line.textContent())
    .split('=')[0]
    .slice(1)
    .replaceAll('−', '-')
    .match(/-?[\d.]+/g)
    .map(Number);
  const byHand = -numbers.reduce((sum, value, i) => (i % 2 ? sum + value * numbers[i - 1] : sum), 0);
  expect(byHand).toBeCloseTo(next, 3);
});

test('the pole map explains Fig. 3, and placed poles can be dragged', async ({ page }) => {
  await visit(page, presets.tuning.fig3);
  await button(page, 'Poles').click();
  await expect(page.getByText(/rank 2 of 4/)).toBeVisible();
  await expect(figure(page, 'Poles')).toContainText('stuck at 1');
  await page.getByLabel('Method').selectOption('pole-placement');
  await expect(page.getByText(/Drag a handle/)).toBeVisible();
  await drag(page, figure(page, 'Poles').locator('.picture-box'), [0.57, 0.5], [0.7, 0.3]);
  await linked(page, ({ controller }) => controller.poles?.kind).toBe('complex');
});

test('a load is drawn with the pointer or the keyboard', async ({ page }) => {
  await visit(page, '#/tuning?tab=machines');
  await drag(page, figure(page, 'Load').locator('.picture-box'), [0.4, 0.3], [0.6, 0.3]);
  await linked(page, ({ machines }) => machines[0].load.values?.filter((load) => load > 3).length).toBeGreaterThan(5);
  await page.getByRole('slider', { name: /Load of M1 at step 0/ }).press('ArrowRight');
  await linked(page, ({ machines }) => machines[0].load.values[0]).toBe(1.1);
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await linked(page, (scenario) => scenario).toEqual(presets.tuning.fig6c);
});

test('the maps find a tuning, and Bryson’s rule sets one', async ({ page }) => {
  await visit(page, presets.tuning.fig6f);
  await button(page, 'Find a tuning').click();
  await page.getByLabel('Goal').selectOption('fast');
  await button(page, 'Suggest a tuning').click();
  await expect(metric(page, 'Settling')).toHaveText(/^[23]\ssteps$/);
  await drag(page, figure(page, 'Total time').locator('.picture-box'), [0.95, 0.8], [0.95, 0.8]);
  await linked(page, ({ controller }) => controller.R > 1000 && controller.Q.integral < 0.01).toBe(true);
  await page.getByText('Bryson’s rule').click();
  await page.getByLabel('Largest error').fill('0,1');
  await button(page, 'Use these weights').click();
  await linked(page, ({ controller }) => controller.Q.error).toBe(100);
});

test('a load’s slider held at its end does not run away', async ({ page }) => {
  await visit(page, '#/tuning?tab=machines');
  const slider = page.getByRole('slider', { name: /Load of M1/ });
  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width - 2, y + height / 2);
  await page.mouse.down();
  await expect(slider).toHaveAttribute('aria-valuetext', '6');
  await page.mouse.move(x + width + 9, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await linked(page, ({ machines }) => machines[0].load.values?.[0]).toBe(6);
});

test('a pin too large to draw does not take the other pins off the charts', async ({ page }) => {
  const pins = [presets.tuning.fig6b, { ...presets.tuning.fig6b, steps: 90_000 }].map((scenario) => ({
    name: 'pin',
    scenario,
  }));
  await visit(page, writeLink({ scenario: presets.tuning.fig6c, pins }, { panel: 'export' }));
  const dashedLines = async () =>
    (await saved(page, button(page, 'SVG of Allocation'))).toString().match(/stroke="#0a66b0"[^>]*dasharray/g)?.length;
  await expect.poll(dashedLines).toBe(1);
});

test('a verdict that looks past the end of a short run says so', async ({ page }) => {
  await visit(page, { ...presets.tuning.fig6f, steps: 1 });
  await expect(page.getByRole('region', { name: 'Verdict' })).toContainText(/Limit cycle.*past the run’s end/);
});

test.describe('by touch', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test('scrolling over a map leaves the tuning alone; a tap or a sideways drag sets it', async ({ page, context }) => {
    await visit(page, '#/tuning?tab=search');
    const map = figure(page, 'Across R').locator('.picture-box');
    const screen = await context.newCDPSession(page);
    async function swipe(dx, dy) {
      const { x, y } = await map.boundingBox();
      for (let move = 0; move <= 8; move++) {
        const touchPoints = [{ x: x + 100 + (dx * move) / 8, y: y + 60 + (dy * move) / 8 }];
        await screen.send('Input.dispatchTouchEvent', { type: move ? 'touchMove' : 'touchStart', touchPoints });
      }
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await swipe(180, 0);
    await linked(page, ({ controller }) => controller.R).toBeGreaterThan(100);
    await map.tap({ position: { x: 100, y: 60 } });
    await linked(page, ({ controller }) => controller.R).toBeLessThan(1);
    await enter(fieldR(page), '10');
    await swipe(0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await expect(fieldR(page)).toHaveValue('10');
  });
});
