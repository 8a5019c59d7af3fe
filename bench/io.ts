import Papa from 'papaparse';
import { jsonChunks } from '../src/cli/output.ts';
import { createRandom } from '../src/core/random.ts';
import { labs, runScenario } from '../src/labs/index.ts';
import { csvChunks } from '../src/scenario/csv.ts';
import { readTable } from '../src/scenario/traces/read.ts';
import type { Row } from './report.ts';
import { medianTime, timeOnce } from './timing.ts';

const random = createRandom(1);
const readings = (count: number) => Array.from({ length: count }, () => (100 * random()).toFixed(4));
const date = (row: number) => new Date(1.7e12 + 30_000 * row).toISOString();

const LINES: Record<string, (row: number) => string> = {
  'dates and 4 columns': (row) => [date(row), ...readings(4)].join(','),
  'decimal commas': (row) => [row, ...readings(12)].join(';').replaceAll('.', ','),
  'blanks and units': (row) => [date(row).slice(0, 19).replace('T', ' '), ...readings(4)].join(' ').concat('%'),
  '1,024 columns': (row) => [row, ...readings(1024)].join('\t'),
};

function tableOf(megabytes: number, line: (row: number) => string): string {
  const lines: string[] = [];
  for (let length = 0; length < 1e6 * megabytes;) length += lines[lines.push(line(lines.length)) - 1].length + 1;
  return lines.join('\n');
}

function reading(): Row[] {
  const line = LINES['dates and 4 columns'];
  const [small, large] = [tableOf(0.25, line), tableOf(50, line)];
  const ours = timeOnce(() => readTable(large));
  // The parser's own typing of cells: it finds no header, checks nothing and sorts nothing.
  const parser = timeOnce(() => Papa.parse(large, { dynamicTyping: true, step: () => {} }));
  return [
    { name: 'read 250 kB', value: medianTime(() => readTable(small)), unit: 'ms' },
    { name: 'read 50 MB', value: ours, unit: 'ms' },
    { name: 'read 50 MB, against Papa Parse with dynamicTyping', value: parser / ours, unit: 'x' },
    ...Object.entries(LINES).map(([name, write]) => {
      const text = tableOf(2, write);
      return { name: `read ${name}`, value: 2000 / medianTime(() => readTable(text)), unit: 'MB/s' };
    }),
  ];
}

function writing(): Row[] {
  const machines = Array.from({ length: 12 }, () => ({ load: { kind: 'poisson' } }));
  const result = runScenario({ lab: 'tuning', steps: 10_000, machines, controller: { kind: 'lqr-incremental' } });
  const name = '12 machines x 10,000 steps';
  return [
    { name: `write CSV, ${name}`, value: medianTime(() => [...csvChunks(labs.tuning.table(result))]), unit: 'ms' },
    { name: `write JSON, ${name}`, value: medianTime(() => [...jsonChunks(result)]), unit: 'ms' },
  ];
}

export async function run(): Promise<Row[]> {
  return [...reading(), ...writing()];
}
