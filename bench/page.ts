import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { quantile, sum } from 'd3-array';
import { grouped } from '../src/core/text/words.ts';
import { homework } from '../src/course/fixtures/homework.ts';
import { labs, presets, toLink } from '../src/labs/index.ts';
import { finished, SITE, type Site, shown, timed, upload, withSite } from './page/browser.ts';
import { dragKnob, FRAME_MS, latency, showBareSlider, watchDrawing } from './page/slider.ts';
import { peerGainTime } from './peer.ts';
import type { Row } from './report.ts';
import { answers, changingLoads, table } from './sizes.ts';

const p95 = (times: number[]) => quantile(times, 0.95) as number;
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function* firstLoad(site: Site): AsyncGenerator<Row> {
  const scripts: string[] = [];
  const listen = (page: Page) =>
    page.context().on('request', (request) => scripts.push(new URL(request.url()).pathname));
  await site.on(toLink(presets.tuning.fig7), (page) => page.waitForTimeout(500), listen);
  const bytes = sum(
    scripts.filter((path) => path.endsWith('.js')),
    (path) => gzipSync(readFileSync(SITE + path)).length,
  );
  yield { name: 'First load: gzipped JavaScript, worker included', value: bytes / 1000, unit: 'kB', atMost: 170 };
}

async function* slider(site: Site): AsyncGenerator<Row> {
  const bare = await site.on('', (page) =>
    showBareSlider(page)
      .then(() => latency(page))
      .then(p95),
  );
  // A pointer's events arrive as a frame begins, so a time falls in the first, second, ... frame after its input.
  const frameOf = (ms: number) => Math.ceil(ms / FRAME_MS);
  const time = (link: string) => site.on(link, latency, watchDrawing);
  const rows = (name: string, value: number, atMost: number): Row[] => [
    { name: `R to painted charts, p95: ${name}`, value, unit: 'ms' },
    { name: '  frames behind the bare slider', value: frameOf(value) - frameOf(bare), unit: 'frames', atMost },
  ];
  yield { name: 'Bare slider to paint, p95', value: bare, unit: 'ms' };
  const onPresets: number[] = [];
  for (const name of ['fig3', 'fig4c', 'fig6c', 'fig7']) onPresets.push(...(await time(toLink(presets.tuning[name]))));
  yield* rows('Figs 3, 4c, 6c and 7', p95(onPresets), 1);
  yield* rows('12 machines x 1,000 steps', p95(await time(toLink(changingLoads(12, 1000)))), 3);
  for (const { id } of Object.values(labs).slice(1))
    yield { name: `Main slider to painted charts, p95: ${id}`, value: p95(await time(`#/${id}`)), unit: 'ms' };
}

async function* features(site: Site): AsyncGenerator<Row> {
  const map = await site.on(toLink(presets.tuning.fig7), (page) =>
    timed(() =>
      button(page, 'Find a tuning')
        .click()
        .then(() => shown(page, '4,096 runs')),
    ),
  );
  yield { name: 'Click to a full 64 x 64 map of Fig. 7', value: map, unit: 'ms' };
  for (const [size, link] of [
    ['Fig. 6c', toLink(presets.tuning.fig6c)],
    ['12 x 10,000', toLink(changingLoads(12, 10_000))],
  ]) {
    for (const name of ['SVG of Allocation', 'PNG of Allocation', 'Save CSV']) {
      const value = await site.on(`${link}&panel=export`, async (page) => {
        await finished(page);
        return timed(() => Promise.all([page.waitForEvent('download'), button(page, name).click()]));
      });
      yield { name: `${name}: ${size}`, value, unit: 'ms' };
    }
  }
  yield { name: '  python-control, 4,096 gains alone', value: 4096 * peerGainTime(3), unit: 'ms' };
}

async function* files(site: Site): AsyncGenerator<Row> {
  for (const count of [500, 5000]) {
    const links = answers(count);
    const value = await site.on('#/tuning', async (page) => {
      await button(page, 'Teach').click();
      await upload(page, 'Open a file', JSON.stringify(homework));
      await button(page, 'Mark answers').click();
      return timed(() => upload(page, 'Mark a CSV file', links).then(() => shown(page, 'answers marked')));
    });
    yield { name: `Marking ${grouped(count)} answers`, value, unit: 'ms' };
  }
  for (const rows of [100_000, 1_000_000]) {
    const text = table(rows);
    const value = await site.on('#/polling', async (page) => {
      await button(page, 'Import a table').click();
      return timed(() => upload(page, 'Open a file', text).then(() => shown(page, `of ${grouped(rows)} steps`)));
    });
    yield { name: `Importing ${grouped(rows)} rows, to the preview`, value, unit: 'ms' };
  }
}

/** Set BALANCE_LAB_DRAG_SECONDS=300 for the long form. */
async function* memory(site: Site): AsyncGenerator<Row> {
  const seconds = Number(process.env.BALANCE_LAB_DRAG_SECONDS ?? 15);
  const value = await site.on(toLink(changingLoads(12, 1000)), async (page) => {
    const session = await page.context().newCDPSession(page);
    const heapAfter = async (duration: number) => {
      for (const end = Date.now() + 1000 * duration; Date.now() < end;) await dragKnob(page, 200);
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
      return usedSize + backingStorageSize;
    };
    const warm = await heapAfter(5);
    return ((await heapAfter(seconds)) - warm) / 1e6;
  });
  yield { name: `Growth of the page's memory in ${seconds} s of dragging`, value, unit: 'MB', atMost: 5 };
}

export function run(): Promise<Row[]> {
  return withSite(async (site) => {
    const rows: Row[] = [];
    for (const part of [firstLoad, slider, features, files, memory]) for await (const row of part(site)) rows.push(row);
    return rows;
  });
}
