import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { labs, presets, runScenario, toLink } from '../src/labs/index.ts';
import { toCsv } from '../src/scenario/csv.ts';
import { readTraces } from '../src/scenario/traces/read.ts';

const COMMAND = 'dist/package/cli.js';
const command = (args, input) => spawnSync('node', [COMMAND, ...args], { input, encoding: 'utf8', maxBuffer: 1e9 });
const asJson = (value) =>
  JSON.parse(JSON.stringify(value, (_, item) => (ArrayBuffer.isView(item) ? Array.from(item) : item)));

function printed(args, input) {
  const { status, stdout, stderr } = command(args, input);
  expect(status, stderr).toBe(0);
  return stdout;
}

function fileWith(text) {
  const path = test.info().outputPath('my file #1');
  writeFileSync(path, text);
  return path;
}

for (const lab of Object.values(labs)) {
  test(`run prints the ${lab.id} lab's result from a link, and its table from a file`, () => {
    const [scenario] = Object.values(presets[lab.id]);
    const result = runScenario(scenario);
    const json = printed(['run', `https://example.org/lab/${toLink(scenario)}`]);
    expect(JSON.stringify(JSON.parse(json)) === JSON.stringify(asJson(result))).toBe(true);
    expect(printed(['run', fileWith(`\uFEFF${JSON.stringify(scenario)}`), '--csv']) === toCsv(lab.table(result))).toBe(
      true,
    );
  });
}

test('run reads a link from standard input, and prints metrics or a script', () => {
  const { fig6c } = presets.tuning;
  expect(JSON.parse(printed(['run', '-', '--metrics'], toLink(fig6c)))).toEqual({
    metrics: runScenario(fig6c).metrics,
  });
  expect(printed(['run', toLink(fig6c), '--format', 'python'])).toContain('control.dlqr');
});

test('a reader that stops early causes no error', async () => {
  const child = spawn('node', [COMMAND, 'run', toLink({ lab: 'tuning', steps: 50_000 })]);
  const complaints = child.stderr.toArray();
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect((await complaints).join('')).not.toMatch(/EPIPE|error/i);
});

test('traces prints what readTraces reads, with its notes apart', () => {
  const text = 'Title\ntime;a\n1;2,5\n0;1,5\n';
  const { stdout, stderr } = command(['traces', '-'], text);
  expect(JSON.parse(stdout)).toEqual(readTraces(text));
  expect(stderr).toContain('Sorted the rows by time.');
  expect(printed(['traces', '-', '--time-column', '2', '--csv'], text)).toBe('time\r\n0\r\n1\r\n');
});

test('reproduce gives the same tables on any number of threads', () => {
  const csv = (threads) => printed(['reproduce', '--seeds', '1', '--format', 'csv', '--threads', threads]);
  const alone = csv('1');
  expect(alone.trim().split('\n')).toHaveLength(65);
  expect(csv('3')).toBe(alone);
  expect(printed(['reproduce', '--seeds', '1'])).toMatch(/Table II:.*\(41\.9\).*Table III:.*Table IV:.*5201\.9/s);
});

test('a fault is a plain message on standard error', () => {
  const large = fileWith('');
  truncateSync(large, 60e6);
  for (const [args, input, message] of [
    [['run', 'missing.json'], '', /Cannot read missing.json: no such file/],
    [['run', '-'], '{"lab":', /not valid JSON/],
    [['run', '-'], '{"lab":"tuning","step":3}', /step: is not a known field/],
    [['run', '-'], '{"lab":"tuning","controller":{"kind":"lqr","Q":{"integral":0}}}', /controller\.Q/],
    [['run', toLink(presets.tuning.fig3).slice(0, -5)], '', /link/],
    [['run', '-', '--format', 'octave'], '{"lab":"polling"}', /tuning lab/],
    [['traces', '-'], 'a\n1,234\n', /Line 2.*--decimal-mark/],
    [['traces', large], '', /larger than 50 MB/],
    [['reproduce', '--seeds', '0'], '', /whole number from 1/],
  ]) {
    const { status, stdout, stderr } = command(args, input);
    expect({ status, stdout }, args.join(' ')).toEqual({ status: 1, stdout: '' });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
});

test('serve offers the site on loopback, and says when its port is taken', async ({ page, request }) => {
  const server = spawn('node', [COMMAND, 'serve', '--port', '0']);
  try {
    const url = new URL(/http\S+/.exec(await once(server.stdout, 'data'))[0]);
    expect(url.hostname).toBe('127.0.0.1');
    await page.goto(url.href);
    await expect(page.getByRole('slider', { name: /^R/ })).toBeVisible();
    expect(await (await request.get(`${url}scenario.schema.json`)).json()).toHaveProperty('$defs.tuning');
    expect((await request.get(`${url}..%2fpackage/cli.js`)).status()).toBe(404);
    expect(command(['serve', '--port', url.port]).stderr).toContain('is in use');
  } finally {
    server.kill();
  }
});
