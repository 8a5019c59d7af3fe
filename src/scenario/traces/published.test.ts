import { existsSync, readFileSync } from 'node:fs';
import { mean } from 'd3-array';
import { expect, test } from 'vitest';
import { readTable } from './read.ts';

// Other people's traces, kept beside the checkout. SOURCES.md there gives readings made with Python.
const FOLDER = new URL('../../../../shared/traces/', import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER), 'utf8');

test.skipIf(!existsSync(FOLDER))('published traces read as their sources say', () => {
  const sections = read('SOURCES.md').split('\n## ').slice(1);
  expect(sections.length).toBeGreaterThan(0);
  for (const section of sections) {
    const [file] = section.split('\n');
    const { columns, time } = readTable(read(file));
    const readings = [...section.matchAll(/^\| (.+) \| ([\d.]+) \| ([\d.]+) \| ([\d.]+) \|$/gm)];
    expect(columns, file).toHaveLength(readings.length);
    expect(time === null, file).toBe(section.includes('Time column: none'));
    const span = /span (\d+) s/.exec(section);
    if (time && time.scale !== 'plain') expect(time.values.at(-1) - time.values[0], file).toBe(Number(span[1]));
    readings.forEach(([, name, ...figures], at) => {
      const { values } = columns[at];
      if (!section.includes('no header')) expect(columns[at].name).toBe(name);
      expect(values, file).toHaveLength(Number(/Rows: (\d+)/.exec(section)[1]));
      const ours = [values[0], values.at(-1), mean(values)].map((figure) => Number(figure.toPrecision(10)));
      expect(ours, `${file}: ${name}`).toEqual(figures.map(Number));
    });
  }
});
