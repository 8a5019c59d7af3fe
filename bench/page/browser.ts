import { once } from 'node:events';
import { existsSync, mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import sirv from 'sirv';
import { CHROMIUM_FLAGS, findOrInstallChromium } from '../../e2e/setup/chromium.ts';

export const SITE = 'dist/site';

export interface Site {
  /** Runs `use` on a fresh page that has drawn what `fragment` holds. */
  on<T>(fragment: string, use: (page: Page) => Promise<T>, before?: (page: Page) => unknown): Promise<T>;
}

/** Serves the built site on loopback to a browser, for as long as `use` runs. */
export async function withSite<T>(use: (site: Site) => Promise<T>): Promise<T> {
  if (!existsSync(SITE)) throw new Error('The page is timed as built: run `npm run build` first.');
  const server = createServer(sirv(SITE)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = await chromium.launch({ executablePath: findOrInstallChromium(), args: CHROMIUM_FLAGS });
  try {
    return await use({
      async on(fragment, use, before) {
        const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
        page.setDefaultTimeout(120_000);
        await before?.(page);
        await page.goto(origin + fragment);
        await page.waitForSelector('figure');
        return use(page).finally(() => page.close());
      },
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/** Milliseconds from the start of `act` to its end. */
export async function timed(act: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await act();
  return performance.now() - start;
}

/** Waits for words to appear, looking in every frame: a locator looks only twice a second. */
export const shown = (page: Page, words: string): Promise<unknown> =>
  page.waitForFunction((wanted) => document.body.textContent.includes(wanted), words);

const folder = mkdtempDisposableSync(join(tmpdir(), 'balance-lab-'));
process.on('exit', () => folder.remove());

/** Gives text to the file button named `label`. */
export async function upload(page: Page, label: string, text: string): Promise<void> {
  // From disk, since Playwright is slow to pass a large buffer.
  const path = join(folder.path, 'upload.txt');
  writeFileSync(path, text);
  const chooser = page.waitForEvent('filechooser');
  await page.getByText(label, { exact: true }).click();
  await (await chooser).setFiles(path);
}

/** Waits until the live run is over. */
export const finished = (page: Page): Promise<void> => page.locator('.verdict h2', { hasNotText: 'Running' }).waitFor();

export const NO_LONG_TASK = { unit: 'ms (0: none over 50)', atMost: 50 };

/** The longest main-thread task while `act` runs, in ms. Browsers report only those over 50, so 0 means none. */
export async function longestTask(page: Page, act: () => Promise<unknown>): Promise<number> {
  const lengths = await page.evaluateHandle(() => {
    const seen = [0];
    new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration))).observe({
      type: 'longtask',
    });
    return seen;
  });
  await act();
  await page.waitForTimeout(500);
  return lengths.evaluate((seen) => Math.max(...seen));
}
