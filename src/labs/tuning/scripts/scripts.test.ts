import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { max } from 'd3-array';
import { describe, expect, onTestFinished, test } from 'vitest';
import { optionalProgram } from '../../../../e2e/setup/programs.ts';
import { finish } from '../../../core/job.ts';
import { parse } from '../../../core/schema.ts';
import { tuningLab } from '../index.ts';
import { isLqr } from '../scenario.ts';
import { scriptFor } from './index.ts';

const scenario = (fields) => parse(tuningLab.schema, { lab: 'tuning', ...fields });

const machines = [
  { load: { kind: 'square', low: 1, high: 6, hold: 9 } },
  { load: { kind: 'poisson', rate: 2 } },
  { load: { kind: 'trace', values: [3, 3.5, 2] } },
];
const roughPlant = { noise: 0.02, disturbance: 0.05, delay: 1, initialAllocation: [2, 1, 1] };
/** Positive definite, with no zero entry. */
const full = (size) =>
  Array.from({ length: size }, (_, i) => Array.from({ length: size }, (_, j) => 0.3 ** Math.abs(i - j)));
const run = (controller, plant = {}) => scenario({ steps: 40, machines, controller, plant });
const SWITCHES = { exactModel: true, smoothStart: true, antiWindup: true, projection: true, frozenGain: true };

const cases = {
  ...Object.fromEntries(
    Object.entries(tuningLab.presets)
      .map(([name, preset]) => [name, preset.scenario])
      .filter(([, { controller }]) => isLqr(controller)),
  ),
  ...Object.fromEntries(
    Object.entries({ ...SWITCHES, deadBand: 0.05, settling: 4 }).map(([name, value]) => [
      name,
      run({ kind: 'lqr', R: 30, [name]: value }),
    ]),
  ),
  windsUp: run({ kind: 'lqr', R: 0.1, exactModel: true, antiWindup: true, projection: true }),
  everything: run({ kind: 'lqr', R: 300, ...SWITCHES, deadBand: 0.02, settling: 4 }, roughPlant),
  diagonalWeights: run({ kind: 'lqr', Q: [1, 2, 0.5, 0.25], R: [30, 40] }),
  fullWeights: run({ kind: 'lqr', Q: full(4), R: full(2), exactModel: true }),
  normalized: run({ kind: 'lqr-normalized', Q: full(6), R: [1, 2, 3] }, roughPlant),
  incremental: run({ kind: 'lqr-incremental', Q: full(3), R: [20, 30, 40] }, roughPlant),
  oneStep: scenario({ steps: 1 }),
  long: scenario({ steps: 2000 }),
};

// One process runs every script, each with variables of its own, since starting up takes longer than they do.
const TOOLS = {
  python: (files) => ['-c', 'import runpy, sys\nfor file in sys.argv[1:]: runpy.run_path(file)', ...files],
  octave: (files) => ['--quiet', '--eval', files.map((file) => `clear; source('${file}');`).join(' ')],
};

describe.each(Object.keys(TOOLS))('%s', (language) => {
  const program = optionalProgram(language);

  test.skipIf(!program)('scripts match our series to 1e-8', () => {
    const cwd = mkdtempSync(join(tmpdir(), 'balance-lab-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    const files = Object.entries(cases).map(([name, input]) => {
      const { fileName, text } = scriptFor(input, language);
      writeFileSync(join(cwd, `${name}_${fileName}`), text);
      return `${name}_${fileName}`;
    });
    const output = execFileSync(program, TOOLS[language](files), { cwd, encoding: 'utf8', maxBuffer: 1e8 });
    const tables = output.split(/^#.*$/m).slice(1);
    expect(tables).toHaveLength(files.length);

    Object.entries(cases).forEach(([name, input], at) => {
      const { load, allocation, completionTime } = finish(tuningLab.run(input)).series;
      const ours = [...load, ...allocation, ...completionTime];
      const theirs = tables[at].trim().split(/[,\n]/).map(Number);
      expect(theirs.filter(Number.isFinite), name).toHaveLength(input.steps * ours.length);
      const worst = max(theirs, (value, i) => Math.abs(value - ours[i % ours.length][Math.floor(i / ours.length)]));
      expect.soft(worst, name).toBeLessThan(1e-8);
    });
  });

  test("a script for the paper's controller fits on a page", () => {
    expect(scriptFor(cases.fig6c, language).text.split('\n').length).toBeLessThan(45);
  });

  test('what a script cannot redo is refused by name', () => {
    expect(() => scriptFor(run({ kind: 'pi' }), language)).toThrow(/^controller: .* not pi/);
    const large = scenario({ steps: 100_000, machines: [...machines, ...machines] });
    expect(() => scriptFor(large, language)).toThrow(/^steps: .*500,000/);
  });
});
