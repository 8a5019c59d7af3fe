import { execFileSync } from 'node:child_process';
import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runScenario } from 'balance-lab';
import { median, range } from 'd3-array';
import { homework } from '../src/course/fixtures/homework.ts';
import type { Row } from './report.ts';
import { answers, scaled, table } from './sizes.ts';
import { medianTime, timeOnce } from './timing.ts';

const COMMAND = 'dist/package/cli.js';

/** Milliseconds from the start of a process to its end, with its output thrown away. */
function nodeTime(...args: string[]): number {
  const once = () => execFileSync(process.execPath, args, { stdio: 'ignore' });
  return median(range(3), () => timeOnce(once)) as number;
}

/** A time at the usual size, and its growth at ten times that. */
function growth(name: string, time: (scale: number) => number): Row[] {
  const usual = time(1);
  return [
    { name, value: usual, unit: 'ms' },
    { name: '  at ten times the size', value: time(10) / usual, unit: 'x' },
  ];
}

export async function run(): Promise<Row[]> {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'balance-lab-'));
  function file(name: string, content: string | object): string {
    const path = join(folder.path, name);
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
    return path;
  }
  const labRows = scaled(1).flatMap(({ lab }, index) => {
    const runTime = (scale: number, ...flags: string[]) =>
      nodeTime(COMMAND, 'run', file('scenario.json', scaled(scale)[index]), ...flags);
    return [
      ...growth(`${lab}: runScenario, warm`, (scale) => {
        const scenario = scaled(scale)[index];
        return medianTime(() => runScenario(scenario));
      }),
      ...growth(`${lab}: run, as JSON`, (scale) => runTime(scale)),
      ...growth(`${lab}: run --csv`, (scale) => runTime(scale, '--csv')),
    ];
  });
  const assignment = file('assignment.json', homework);
  return [
    { name: 'Node alone', value: nodeTime('--eval', '0'), unit: 'ms' },
    { name: '--version', value: nodeTime(COMMAND, '--version'), unit: 'ms' },
    ...labRows,
    ...growth('reproduce, 10 seeds', (scale) => nodeTime(COMMAND, 'reproduce', '--seeds', String(10 * scale))),
    ...growth('grade, 500 answers', (scale) =>
      nodeTime(COMMAND, 'grade', assignment, file('a.txt', answers(500 * scale))),
    ),
    ...growth('traces, 100,000 rows', (scale) => nodeTime(COMMAND, 'traces', file('t.csv', table(100_000 * scale)))),
  ];
}
