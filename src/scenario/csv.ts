import Papa from 'papaparse';
import type { Table } from '../labs/lab.ts';

/** Text that a spreadsheet would run as a formula. It is written with an apostrophe in front. */
const FORMULA = /^\s*[=+\-@＝＋－＠]|^[\t\r]/;
const CHUNK_LENGTH = 1 << 16;

function field(value: number | string | null | undefined): string {
  if (typeof value === 'number') return Number.isFinite(value) ? String(value) : '';
  // Some spreadsheets split at semicolons or tabs, which would start a new cell in the middle of the text.
  return value ? Papa.unparse([[value]], { escapeFormulae: FORMULA, quotes: /[;\t]/.test(value) }) : '';
}

/** A table as CSV, in pieces that can be streamed or handed to a Blob. Numbers keep every digit; gaps stay empty. */
export function* csvChunks(table: Table): Generator<string, void> {
  const rows = table.reduce((most, column) => Math.max(most, column.values.length), 0);
  let chunk = `${table.map((column) => field(column.name)).join(',')}\r\n`;
  for (let row = 0; row < rows; row++) {
    chunk += `${table.map((column) => field(column.values[row])).join(',')}\r\n`;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

export function toCsv(table: Table): string {
  return [...csvChunks(table)].join('');
}
