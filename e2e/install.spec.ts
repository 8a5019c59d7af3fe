import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

// Installing builds the project, so these tests work on a copy: other tests are reading dist/.

const CONSUMER = `
import { checkTask, dlqr, fromLink, presets, readTraces, runScenario, tasks, toLink } from 'balance-lab';

const K: number[][] = dlqr([[1]], [[1]], [[1]], [[1]]).K;
const result = runScenario(presets.tuning.fig6c);
const share: number = result.series.allocation[0][29];
const [task] = tasks.tuning;
const passed: boolean = checkTask(task, task.solution).passed;
const lab: string = fromLink(toLink({ lab: 'polling' })).lab;
const loads: number[] = readTraces('time,a\\n0,1.5').columns[0].values;
console.log(JSON.stringify([K[0][0].toFixed(6), share.toFixed(6), passed, lab, loads]));

export function mistakes(): void {
  // @ts-expect-error: a matrix is a list of rows
  dlqr(1, 1, 1, 1);
  // @ts-expect-error: there is no such metric
  result.metrics.nonsense;
  // @ts-expect-error: steps is a number
  presets.tuning.fig6c.steps.trim();
}
`;

function shell(command, cwd) {
  const { status, stdout, stderr } = spawnSync(command, { cwd, shell: true, encoding: 'utf8' });
  expect(status, `${command}\n${stdout}${stderr}`).toBe(0);
  return stdout;
}

let folder = '';
const copy = () => join(folder, 'checkout');

test.describe.configure({ timeout: 900_000 });

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'balance-lab-'));
  const ignored = ['.git', ...readFileSync('.gitignore', 'utf8').split(/\s+/)];
  for (const name of readdirSync('.').filter((entry) => !ignored.includes(entry)))
    cpSync(name, join(copy(), name), { recursive: true });
});

test.afterEach(() => rmSync(folder, { recursive: true, force: true }));

function expectWorksFrom(source) {
  const project = join(folder, 'consumer');
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
  shell(`npm install --prefer-offline "${source}"`, project);

  writeFileSync(join(project, 'main.ts'), CONSUMER);
  const tsc = `"${resolve('node_modules/.bin/tsc')}" main.ts --strict --target es2023`;
  shell(`${tsc} --module preserve --moduleResolution bundler --noEmit`, project);
  shell(`${tsc} --module nodenext`, project);
  // The golden ratio's inverse, and (1/1) / (1/1 + 1/3 + 1/5).
  expect(JSON.parse(shell('node main.js', project))).toEqual(['0.618034', '0.652174', true, 'polling', [1.5]]);

  writeFileSync(join(project, 'run.json'), '{ "lab": "tuning" }');
  expect(JSON.parse(shell('npx --no-install balance-lab run run.json', project)).metrics.verdict).toBe('settles');
  expect(shell('npx --no-install balance-lab reproduce --seeds 1', project)).toContain('Table IV');
  expect(shell(`node -p "require('balance-lab/scenario.schema.json').title"`, project)).toContain('Balance Lab');
  expect(readdirSync(join(project, 'node_modules/balance-lab/dist/site'))).toContain('index.html');
}

test('the command and the typed exports work from npm pack', () => {
  symlinkSync(resolve('node_modules'), join(copy(), 'node_modules'), 'junction');
  shell('npm pack --pack-destination ..', copy());
  const tarball = readdirSync(folder).find((name) => name.endsWith('.tgz'));
  expectWorksFrom(join(folder, tarball));
});

test('the command and the typed exports work from a git URL', () => {
  const identity = '-c user.name=test -c user.email=test@example.org -c commit.gpgsign=false';
  shell(`git init -q && git add -A && git ${identity} commit -qm copy`, copy());
  expectWorksFrom(`git+${pathToFileURL(copy())}`);
});
