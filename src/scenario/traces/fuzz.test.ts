import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTable, readTraces } from './read.ts';
import { TableError, type TraceTable } from './table.ts';

const PIECES = [
  ...'0 1 7 42 1.5 2,5 1,234 1.234 -3 1e9 1e308 1e999 % ms GB K $ NaN n/a - # " \' [ ] ( ) time a Total ---'.split(' '),
  ...['2024-01-02', '01/02/2024', '13/02/24', '10:30', '23:59:59', 'Jan 5', 'PM', '20240102', '1700000000', '\uFEFF'],
];
const JOINTS = [',', ',', ';', '\t', '|', ' ', '', '\n', '\n', '\n', '\r\n'];

test('any text gives finite columns in time order, or a refusal', () => {
  const texts = fc.array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(...JOINTS)), { maxLength: 24 });
  const options = fc.record(
    {
      timeColumn: fc.constantFrom('none', 0, 1),
      decimalMark: fc.constantFrom('.', ','),
      dateOrder: fc.constantFrom('day-first', 'month-first'),
      splitBy: fc.constantFrom(0, 1),
      badCells: fc.constant('fill'),
    },
    { requiredKeys: [] },
  );
  const property = fc.property(texts, options, (pieces, chosen) => {
    let table: TraceTable;
    try {
      table = readTable(pieces.flat().join(''), chosen);
    } catch (error) {
      if (!(error instanceof TableError)) throw error;
      expect(error.message).not.toMatch(/undefined|Infinity/);
      return;
    }
    const rows = table.columns[0].values.length;
    expect(rows).toBeGreaterThan(0);
    for (const { values } of table.time ? [table.time, ...table.columns] : table.columns) {
      expect(values).toHaveLength(rows);
      expect(values.every(Number.isFinite)).toBe(true);
    }
    expect(table.time?.values.toSorted()).toEqual(table.time?.values);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

const TIMES = {
  none: null,
  count: (row) => String(30 * row),
  unix: (row) => String(1.7e12 + 1000 * row),
  iso: (row) => new Date(1.7e12 + 3.6e7 * row).toISOString(),
  spaced: (row) => new Date(1.7e12 + 3.6e7 * row).toISOString().slice(0, 19).replace('T', ' '),
};

test('a table reads back the same in any style', () => {
  const tables = fc.integer({ min: 1, max: 4 }).chain((width) => {
    const row = fc.array(fc.integer({ min: -99_999, max: 999_999 }), { minLength: width, maxLength: width });
    return fc.array(row, { minLength: 2, maxLength: 8 });
  });
  const styles = fc.record({
    separator: fc.constantFrom(',', ', ', ';', ';\t', '\t', ' ', '   ', '|'),
    mark: fc.constantFrom('.', ','),
    unit: fc.constantFrom('', '', '%', ' ms'),
    time: fc.constantFrom(...Object.values(TIMES)),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    title: fc.constantFrom('', '# measured on 3 hosts, by hand\n', 'Report\n\n'),
    header: fc.boolean(),
    host: fc.boolean(),
    reversed: fc.boolean(),
  });
  const property = fc.property(tables, styles, (cents, style) => {
    const { separator, mark, unit, time, header, host } = style;
    fc.pre(mark === '.' || separator[0] !== ',');
    const write = (value) => (value / 100).toFixed(2).replace('.', mark) + unit;
    const line = (first, middle, cells) =>
      [...(time ? [first] : []), ...(host ? [middle] : []), ...cells].join(separator);
    const rows = cents.map((row, at) => line(time?.(at), `web${at}`, row.map(write)));
    const names = line(
      'time',
      'host',
      cents[0].map((_, at) => `m${at}`),
    );
    // With neither a header nor a second column to go by, "1,50" is ambiguous.
    fc.pre(header || mark === '.' || time || cents[0].length > 1);
    if (style.reversed && time && header) rows.reverse();
    const text = `${style.title}${header ? `${names}\n` : ''}${rows.join('\n')}`.replaceAll('\n', style.newline);
    const expected = cents[0].map((_, column) => cents.map((row) => row[column] / 100));
    fc.pre(header || time || host || !expected[0].every(Number.isInteger));
    expect(
      readTraces(text).columns.map((column) => column.values),
      text,
    ).toEqual(expected);
  });
  fc.assert(property, { seed: 5, numRuns: 1000 });
});
