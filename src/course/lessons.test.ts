import { mean } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { finish } from '../core/job.ts';
import { covers, valueAt } from '../core/paths.ts';
import { measure } from '../labs/lab.ts';
import { check } from './check.ts';
import { findQuotes, QUOTE } from './quotes.ts';
import { trials } from './verdict.ts';

const REFERENCE = /\b(figs?\.|eqs?\.|table|section|experiment|machines?|node|server|worker|lesson|seed) \d[\d.]*/gi;
const NUMBER = /(?<![\w.])\d+(,\d{3})*(\.\d+)?%?/g;

/** The number that `shown` stands for, and half a unit in its last digit. */
function read(shown) {
  const digits = shown.replace('−', '-').replace(/[,%]/g, '');
  const unit = shown.endsWith('%') ? 0.01 : 1;
  return { value: Number(digits) * unit, slack: 0.500001 * unit * 10 ** -(digits.split('.')[1]?.length ?? 0) };
}

function numbersIn(value) {
  if (typeof value === 'number') return [Math.abs(value)];
  return value && typeof value === 'object' ? Object.values(value).flatMap(numbersIn) : [];
}

/** A mean over the task's seeds, unless the case names a seed of its own. */
function simulate(lab, task, { run, figure }) {
  const scenario = { start: task.start, solution: task.solution, ...task.cases }[run];
  expect(scenario, `the run "${run}"`).toBeDefined();
  const scenarios = scenario.seed === task.start.seed ? trials(task, scenario) : [scenario];
  const values = scenarios.map((trial) =>
    figure in lab.metrics ? finish(measure(lab, trial))[figure] : valueAt(finish(lab.run(trial)), figure),
  );
  return values.every(Number.isFinite) ? mean(values) : Number.NaN;
}

for (const [file, load] of Object.entries(import.meta.glob('../labs/*/tasks.ts'))) {
  const id = file.split('/')[2];
  const tasks = (await load())[`${id}Tasks`];
  const lab = (await import(`../labs/${id}/index.ts`))[`${id}Lab`];

  describe(`${id} lessons`, () => {
    test('there are enough, each with its own id', () => {
      expect(tasks.length).toBeGreaterThanOrEqual({ tuning: 24, query: 6 }[id] ?? 3);
      expect(new Set(tasks.map((task) => task.id)).size).toBe(tasks.length);
    });

    describe.each(tasks)('$id', (task) => {
      test('is a whole lesson', () => {
        for (const part of ['text', 'prediction', 'instruction', 'hint', 'explanation'])
          expect(task[part], part).toBeTruthy();
        for (const { metric } of task.goals) expect(Object.keys(lab.metrics)).toContain(metric);
        for (const path of [...task.open, ...task.hidden])
          expect(
            [task.start, task.solution].some((run) => valueAt(run, path) !== undefined),
            path,
          ).toBe(true);
        expect(task.open.filter((path) => task.hidden.some((hidden) => covers(hidden, path)))).toEqual([]);
      });

      test('starts unsolved', () => expect(finish(check(lab, task, task.start)).passed).toBe(false));

      test('its solution meets the goals and changes only open controls', () =>
        expect(finish(check(lab, task, task.solution)).reasons).toEqual([]));

      test("the figures it quotes are the simulator's", () => {
        const wrong = findQuotes(task.prose).flatMap((quote) => {
          const actual = simulate(lab, task, quote);
          const { value, slack } = read(quote.shown);
          return Math.abs(actual - value) <= slack
            ? []
            : [`{${quote.shown} ${quote.run}.${quote.figure}} is ${actual}`];
        });
        expect(wrong).toEqual([]);
      });

      test('its other numbers are settings or goals', () => {
        const known = numbersIn([0, 1, task.start, task.solution, task.cases, task.goals, task.seeds.length]);
        const plain = task.prose.replace(QUOTE, '').replace(REFERENCE, '');
        const isKnown = (shown) => known.some((value) => Math.abs(value - read(shown).value) < 1e-12);
        expect((plain.match(NUMBER) ?? []).filter((shown) => !isKnown(shown))).toEqual([]);
        expect(plain).not.toMatch(/\{\s*[−-]?\d/);
      });
    });
  });
}
