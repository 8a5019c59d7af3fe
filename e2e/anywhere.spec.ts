import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import sirv from 'sirv';
import { finish } from '../src/core/job.ts';
import { labs, presets, toLink } from '../src/labs/index.ts';
import { toCsv } from '../src/scenario/csv.ts';
import { button, enter, fieldR, figure, linked, test, verdict, visit } from './page.ts';
import { optionalProgram } from './setup/programs.ts';

/** The site under a sub-path of a static host. Raising `release` makes it look newly deployed. */
async function host() {
  const files = sirv('dist/site', { dev: true });
  const site = { release: 1 };
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/course/lab/')) return response.writeHead(404).end();
    request.url = request.url.slice('/course/lab'.length);
    if (request.url !== '/sw.js') return files(request, response);
    response.setHeader('Content-Type', 'text/javascript').end(`${readFileSync('dist/site/sw.js')}\n// ${site.release}`);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const stop = () => server.close().closeAllConnections();
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}/course/lab/`, stop });
}

test('it works from a sub-path, updates without losing the scenario, and then works offline', async ({ page }) => {
  const site = await host();
  try {
    await page.goto(site.url);
    await enter(fieldR(page), '100');
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.release++;
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
    await expect(verdict(page)).toHaveText('Settles in 14 steps');
  } finally {
    site.stop();
  }
  await page.reload();
  await linked(page, ({ controller }) => controller.R).toBe(100);
  await expect(verdict(page)).toHaveText('Settles in 14 steps');
  await page.goto(`${site.url}#/splitter`);
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Splitter');
  await expect(page.locator('figure').first()).toBeVisible();
});

test('the first load is at most 170 kB of gzipped JavaScript, worker included', async ({ browser }) => {
  const context = await browser.newContext({ serviceWorkers: 'block' });
  const page = await context.newPage();
  const scripts = [];
  context.on('request', (request) => scripts.push(new URL(request.url()).pathname));
  await visit(page, presets.tuning.fig7);
  const sizes = scripts
    .filter((path) => /^\/assets\/.*js$/.test(path))
    .map((path) => gzipSync(readFileSync(`dist/site${path}`)).length);
  expect(sizes).toHaveLength(2);
  expect(sizes[0] + sizes[1]).toBeLessThanOrEqual(170_000);
});

test('the single file works from disk, every lab and the pool included', async ({ page }) => {
  const file = pathToFileURL('dist/site/balance-lab.html').href;
  const requests = [];
  page.on('request', (request) => /^(file|http)/.test(request.url()) && requests.push(request.url().split('#')[0]));
  await page.goto(`${file}${toLink(presets.tuning.fig6b)}`);
  await expect(verdict(page)).toHaveText('Settles in 14 steps');
  await button(page, 'Find a tuning').click();
  await expect(page.getByText('4,096 runs')).toBeVisible();
  for (const { id } of Object.values(labs)) {
    await page.goto(`${file}#/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(new RegExp(id, 'i'));
    await expect(page.locator('figure').first()).toBeVisible();
  }
  expect(new Set(requests)).toEqual(new Set([file]));
});

test('the embed snippet works in a hidden frame, with storage and the clipboard denied', async ({ page }) => {
  await page.addInitScript(() => {
    const deny = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
      Object.defineProperty(window, name, { get: deny });
    for (const name of ['clipboard', 'serviceWorker']) Object.defineProperty(navigator, name, { get: deny });
  });
  await visit(page, presets.tuning.fig6b);
  await button(page, 'Share').click();
  await page.getByText('Embed in a course page').click();
  await button(page, 'Copy snippet').click();
  await expect(page.getByText(/clipboard is not allowed/)).toBeVisible();
  const snippet = await page.getByLabel('HTML to embed').inputValue();
  await page.route('**/course.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: `<div hidden>${snippet}</div>` }),
  );
  await page.goto('./course.html');
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('.verdict h2')).toHaveText('Settles in 14 steps');
  await page.locator('div').evaluate((wrapper) => wrapper.removeAttribute('hidden'));
  await expect(figure(frame, 'Allocation').locator('canvas')).toBeVisible();
  await expect(button(frame, 'Share')).toHaveCount(0);
  await enter(fieldR(frame), '10');
  await expect(verdict(frame)).toHaveText('Settles in 3 steps');
});

test('Firefox gives the same numbers in every lab', async ({ baseURL }) => {
  const executablePath = optionalProgram('firefox');
  test.skip(!executablePath, 'Firefox is not installed');
  test.slow();
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  try {
    const page = await browser.newPage();
    const firsts = Object.values(labs).map((lab) => Object.values(lab.presets)[0].scenario);
    for (const scenario of [...firsts, presets.tuning.noiseAndDelay, presets.tuning.randomLoad]) {
      await page.goto('about:blank');
      await page.goto(`${baseURL}${toLink(scenario)}&panel=export`);
      await page.waitForSelector('figure canvas');
      await page.evaluate(() => {
        window.saved = new Promise((resolve) => {
          URL.createObjectURL = (blob) => resolve(blob.text());
          HTMLAnchorElement.prototype.click = () => {};
        });
      });
      await page.locator('button::-p-text(Save CSV)').click();
      const lab = labs[scenario.lab];
      // every-lab.spec.ts holds Chromium to these same numbers.
      expect((await page.evaluate(() => window.saved)) === toCsv(lab.table(finish(lab.run(scenario)))), lab.id).toBe(
        true,
      );
    }
  } finally {
    await browser.close();
  }
});
