import { expect } from '@playwright/test';
import { fromLink, presets, runScenario } from '../src/labs/index.ts';
import { scriptFor } from '../src/labs/tuning/scripts/index.ts';
import { button, enter, fieldR, saved, test, verdict, visit } from './page.ts';

const asFile = (name, content) => ({ name, mimeType: 'application/json', buffer: Buffer.from(content) });

test('a chart is saved as a self-contained SVG and a PNG, with legend and parameters', async ({ page, context }) => {
  await visit(page, presets.tuning.fig6f);
  await button(page, 'Pin').click();
  await button(page, 'Compare').click();
  await enter(page.getByLabel('Name of pinned run 1'), '</text><script>x</script>');
  await button(page, 'Response').click();
  await button(page, 'Export').click();
  const svg = (await saved(page, button(page, 'SVG of Allocation'))).toString();
  expect(svg).not.toMatch(/var\(|class=|<script|href="http/);
  const viewer = await context.newPage();
  await viewer.goto(`data:image/svg+xml,${encodeURIComponent(svg)}`);
  for (const text of ['Allocation', 'ideal share', 'M3', 'R = 1;', '</text><script>x</script>'])
    await expect(viewer.locator(':root')).toContainText(text);
  expect(await viewer.locator('path[stroke="#0a66b0"]').count()).toBeGreaterThan(1);
  const png = await saved(page, button(page, 'PNG of All of them'));
  expect(png.subarray(1, 4).toString()).toBe('PNG');
  expect(png.readUInt32BE(16)).toBe(2400);
});

test('the run is saved as a script for each tool', async ({ page }) => {
  await visit(page, '#/tuning?panel=export');
  expect((await saved(page, button(page, 'Python script'))).toString()).toBe(
    scriptFor(presets.tuning.fig6c, 'python').text,
  );
  expect((await saved(page, button(page, 'MATLAB/Octave script'))).toString()).toBe(
    scriptFor(presets.tuning.fig6c, 'octave').text,
  );
});

test('the result is a table with headers', async ({ page }) => {
  await visit(page, '#/tuning?panel=export');
  await button(page, 'Show as a table').click();
  await expect(page.getByRole('rowheader')).toHaveCount(30);
  const share = runScenario(presets.tuning.fig6c).series.allocation[0][2];
  await expect(page.getByRole('row').nth(3)).toContainText(String(Number(share.toPrecision(6))));
});

test('a scenario file is saved and opened, in its own lab; a bad one loses nothing', async ({ page }) => {
  await visit(page, presets.tuning.fig7);
  await button(page, 'Share').click();
  expect(fromLink(await page.getByLabel('Link to this scenario').inputValue())).toEqual(presets.tuning.fig7);
  const file = await saved(page, button(page, 'Save scenario'));
  expect(JSON.parse(file.toString())).toEqual(presets.tuning.fig7);
  await page.locator('input[type=file]').setInputFiles(asFile('typo.json', '{"lab":"tuning","stepz":3}'));
  await expect(page.getByRole('alert')).toContainText('stepz: is not a known field');
  await expect(page.getByLabel('Preset')).toHaveValue('fig7');
  await visit(page, '#/polling?panel=share');
  await page.locator('input[type=file]').setInputFiles(asFile('saved.json', `\uFEFF${file}`));
  await expect(page.getByLabel('Preset')).toHaveValue('fig7');
});

test('a long trace warns that its link may not survive email', async ({ page }) => {
  const values = Array.from({ length: 2000 }, (_, step) => 2 + Math.sin(step));
  await visit(page, { lab: 'tuning', machines: [{ load: { kind: 'trace', values } }, {}] });
  await button(page, 'Share').click();
  await expect(page.getByText(/may not survive email/)).toBeVisible();
});

test('present mode has larger type and a QR code, and R stays live', async ({ page }) => {
  await visit(page);
  const size = () => verdict(page).evaluate((heading) => Number.parseFloat(getComputedStyle(heading).fontSize));
  const usual = await size();
  await button(page, 'Present').click();
  expect(await size()).toBeGreaterThan(1.2 * usual);
  await button(page, 'QR code').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeInViewport({ ratio: 1 });
  await enter(fieldR(page), '100');
  await expect(verdict(page)).toHaveText('Settles in 14 steps');
  await button(page, 'Stop presenting').click();
  expect(await size()).toBe(usual);
});

test('small multiples are saved in their grid, with one legend, and each names its own run', async ({ page }) => {
  await visit(page, '#/tuning?tab=figures&panel=export');
  await expect(button(page, 'SVG of (f) R = 1')).toBeVisible();
  const svg = (await saved(page, button(page, 'SVG of All of them'))).toString();
  const top = (title) => svg.match(new RegExp(`y="([\\d.]+)"[^>]*>\\(${title}\\)`))[1];
  expect(top('b')).toBe(top('a'));
  expect(top('f')).not.toBe(top('a'));
  expect(svg.match(/>M3</g)).toHaveLength(1);
  await button(page, 'Compare').click();
  const rival = (await saved(page, button(page, 'SVG of PI'))).toString();
  expect(rival).toContain('kp = 0.1');
  expect(rival).not.toContain('LQR');
  await button(page, 'Machines').click();
  await button(page, 'Next').click();
  expect((await saved(page, button(page, 'SVG of All of them'))).toString()).toContain('Moment chosen');
});

test('a shared link keeps what the tab shows, and not the sharer’s panel', async ({ page }) => {
  await visit(page, '#/diffusion?tab=node&node=12&panel=share');
  const link = await page.getByLabel('Link to this scenario').inputValue();
  expect(link).toMatch(/node=12/);
  expect(link).not.toMatch(/panel=/);
});
