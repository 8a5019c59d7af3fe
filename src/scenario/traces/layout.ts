import { least, sum } from 'd3-array';
import { findShape, type Shape } from './header.ts';
import { isNumeric, isValue } from './kinds.ts';
import { quoted } from './notes.ts';
import { readNumberCell } from './number-cell.ts';
import { keepsRising } from './order.ts';
import { filledWidth, forEachRow, isComment, type Row, type Separator } from './rows.ts';
import { type ReadOptions, TableError } from './table.ts';
import { unixTicks } from './time-column.ts';

export interface Layout extends Shape {
  separator: Separator;
  notes: string[];
}

/** In order of preference, where two fit equally well. */
const SEPARATORS: Separator[] = ['\t', ';', '|', ',', ' '];
const SAMPLE_LINES = 200;
const MAX_SAMPLE_LENGTH = 1 << 19;

/** The first whole lines, enough of them starting or ending in a digit to get past a long preamble. */
function sampleOf(text: string): string {
  const head = text.slice(0, MAX_SAMPLE_LENGTH);
  let end = 0;
  for (let lines = 0; lines < SAMPLE_LINES;) {
    const next = head.indexOf('\n', end) + 1;
    if (next === 0) return head.length === text.length || end === 0 ? head : head.slice(0, end);
    if (/^[^#].*\d|^\d/.test(head.slice(end, next))) lines++;
    end = next;
  }
  return head.slice(0, end);
}

function layoutWith(sample: string, separator: Separator): Layout[] {
  const rows: Row[] = [];
  forEachRow(sample, separator, (row) => rows.push(row));
  const shape = findShape(rows, separator);
  return shape ? [{ ...shape, separator, notes: [] }] : [];
}

/** Characters that end up in text, and rows of an odd width: a wrong separator leaves more of both. */
function untidiness({ data, kinds, separator }: Layout): number {
  const text = sum(data, (row) => sum(row.cells, (cell, at) => (row.kinds[at] === 'text' ? cell.length : 0)));
  const ragged = sum(data, (row) => Number(row.cells.length !== kinds.length));
  // Blanks also split names such as "web 1", which looks tidier than it is.
  return (text + ragged) * (separator === ' ' ? 2 : 1);
}

function hasFullHeader({ names, kinds, headerRows }: Layout): boolean {
  if (!names || isComment(headerRows[0])) return false;
  return kinds.some(isNumeric) && names.length > kinds.findLastIndex(isValue);
}

/** Commas and blanks also occur inside cells, so they lose to a separator that splits the header to fit. */
function bestSplit(splits: Layout[]): Layout | undefined {
  const someFit = splits.some(hasFullHeader);
  const plausible = splits.filter((split) => !someFit || hasFullHeader(split) || !', '.includes(split.separator));
  return least(plausible, untidiness);
}

function startsWithTimes(rows: Row[]): boolean {
  const first = Float64Array.from(rows, ({ cells }) => Number(cells[0]));
  return keepsRising(first) || unixTicks(first) !== undefined;
}

/** Whether lines such as "12,5" or "1 234", which `split` takes for two columns, are single numbers. */
function isOneColumn(split: Layout, whole: Layout, options: ReadOptions): boolean {
  if (split.names && split.names.length > 1) return false;
  if (options.decimalMark === ',' && split.separator === ',') return true;
  if (options.decimalMark === '.' && whole.data.some((row) => /,(?!\d{3}\b)/.test(row.cells[0]))) return false;
  const name = whole.headerRows.find((row) => !isComment(row) && row.line < split.data[0]?.line);
  const rows = split.data.filter((row) => isNumeric(row.kinds[0]));
  // Above a long run of rising first cells, a single word is a title and they are times.
  const isName =
    name !== undefined && name.line + 1 === whole.data[0]?.line && !(rows.length >= 8 && startsWithTimes(rows));
  return (
    isName ||
    rows.some((row) => row.cells.length !== split.kinds.length || (filledWidth(row) > 1 && /^0\d/.test(row.cells[1])))
  );
}

/** Lines such as "3,5" under no header are two columns only if the first counts time or the user says so. Returns notes. */
function settleCommas({ data }: Layout, { decimalMark, timeColumn, splitBy }: ReadOptions): string[] {
  const rows = data.filter((row) => isNumeric(row.kinds[0]));
  if (decimalMark || typeof timeColumn === 'number' || splitBy !== undefined || rows.length === 0) return [];
  if (startsWithTimes(rows)) return ['Read each comma as a separator. If it is the decimal mark, choose that.'];
  const { line, cells } = rows[0];
  throw new TableError(
    `Line ${line}: ${quoted(cells.join(','))} could be one number or two columns. Add a header, or choose the decimal mark.`,
    'decimalMark',
  );
}

/** Works out a table's separator, header and kinds of column from its first lines. */
export function findLayout(text: string, options: ReadOptions): Layout {
  const sample = sampleOf(text);
  const [whole] = layoutWith(sample, 'none');
  const splits = SEPARATORS.filter((separator) => separator === ' ' || sample.includes(separator))
    .flatMap((separator) => layoutWith(sample, separator))
    .filter((layout) => Math.max(layout.kinds.length, layout.separator === ' ' ? 0 : (layout.names?.length ?? 0)) > 1);
  const split = bestSplit(splits);
  if (!split && whole) return whole;
  if (!split) throw new TableError(sample.trim() ? 'The table has no rows of numbers.' : 'The table is empty.');
  if (!whole || hasFullHeader(split)) return split;

  const lines = whole.data.filter((row) => /^[-+]?\d/.test(row.cells[0]));
  const couldBeOne = lines.length > 0 && lines.every((row) => readNumberCell(row.cells[0]));
  if (!couldBeOne) return untidiness(whole) < untidiness(split) ? whole : split;
  if (isOneColumn(split, whole, options)) return whole;
  if (split.separator === ',' && split.kinds.length === 2) split.notes.push(...settleCommas(split, options));
  return split;
}
