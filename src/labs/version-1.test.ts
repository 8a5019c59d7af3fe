// What release 1 wrote must open whole, with the same results, in every later release. Never regenerate these files:
// a change that breaks one needs a new format version and a migration.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readScenarioFile } from '../scenario/file.ts';
import { readRoute, readSetup } from '../scenario/link.ts';
import { checkScenario, fromLink, labs, runScenario } from './index.ts';

const near = (value) =>
  typeof value === 'number' ? expect.closeTo(value, 9 - Math.log10(Math.abs(value) + 1)) : value;

describe.each(Object.keys(labs))('%s', (id) => {
  const { runs, pinned, defaults } = JSON.parse(
    readFileSync(new URL(`fixtures/version-1/${id}.json`, import.meta.url), 'utf8'),
  );

  test.each(runs)('$name opens from its link and its file, with its result', ({ link, file, metrics }) => {
    expect(fromLink(link)).toMatchObject(file);
    expect(checkScenario(readScenarioFile(JSON.stringify(file)))).toMatchObject(file);
    const expected = Object.fromEntries(Object.entries(metrics).map(([name, value]) => [name, near(value)]));
    expect(runScenario(fromLink(link)).metrics).toMatchObject(expected);
  });

  test('a link keeps its pins', () => {
    expect(readSetup(labs[id], readRoute(pinned.link).params)).toMatchObject(pinned.setup);
  });

  test('a field that a file leaves out keeps its default', () => {
    for (const { file, means } of defaults) expect(checkScenario(file)).toMatchObject(means);
  });
});
