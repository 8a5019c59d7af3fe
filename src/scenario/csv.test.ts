import * as fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { csvChunks, toCsv } from './csv.ts';

const cells = (csv) => Papa.parse(csv, { delimiter: ',', newline: '\r\n' }).data.slice(0, -1);

test('numbers keep their sign and digits, and gaps are empty', () => {
  const table = [
    { name: 'step', values: Int32Array.of(0, 1, 2) },
    { name: 'error', values: [-0.1 - 0.2, null] },
    { name: 'note', values: ['a, "b"', '', Number.NaN] },
  ];
  expect(toCsv(table)).toBe('step,error,note\r\n0,-0.30000000000000004,"a, ""b"""\r\n1,,\r\n2,,\r\n');
});

test.each(['=1+1', '+1', '-1+2', '@SUM(A1)', '\t=1', '  =1', '=1\n+1', '＝1'])('%j cannot become a formula', (text) => {
  expect(cells(toCsv([{ name: text, values: [text] }]))).toEqual([[`'${text}`], [`'${text}`]]);
});

test('text stays in one cell where the separator is a semicolon', () => {
  expect(toCsv([{ name: 'a;=1', values: [] }])).toBe('"a;=1"\r\n');
});

test('any text and any finite number read back', () => {
  const pairs = fc.array(
    fc.tuple(fc.string({ unit: 'binary-ascii' }), fc.double({ noNaN: true, noDefaultInfinity: true })),
  );
  const property = fc.property(pairs, (rows) => {
    const table = [0, 1].map((column) => ({ name: `c${column}`, values: rows.map((row) => row[column]) }));
    const read = cells(toCsv(table)).slice(1);
    expect(read).toHaveLength(rows.length);
    rows.forEach(([text, value], row) => {
      expect([text, `'${text}`]).toContain(read[row][0]);
      expect(Number(read[row][1]) === value).toBe(true);
    });
  });
  fc.assert(property, { seed: 1 });
});

test('a long table comes in small pieces', () => {
  const chunks = [...csvChunks([{ name: 'x', values: new Float64Array(100_000).fill(1 / 3) }])];
  expect(Math.max(...chunks.map((chunk) => chunk.length))).toBeLessThan(70_000);
  expect(cells(chunks.join(''))).toHaveLength(100_001);
});
