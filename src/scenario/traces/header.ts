import { type CellKind, cellKind, columnKinds, isNumeric, isValue, type TypedRow } from './kinds.ts';
import { isGap } from './number-cell.ts';
import { filledWidth, isComment, isDecoration, isEmpty, type Row, type Separator } from './rows.ts';
import { isKnownUnit } from './units.ts';

/** Tells a comment that is a sentence, or a row of data put aside, from one that names the columns. */
const PROSE = /(?:^| )(?:by|for|from|of|on|the|with)(?: |$)|^[-\d.]+$|:$/i;
const UNIT_WORD = /^(?:[[(].*[\])]|units?|percent|seconds|count|utc)$/i;

/** Where a table's data starts and what its columns are. */
export interface Shape {
  /** Null if the table has no header. */
  names: string[] | null;
  units: string[];
  kinds: CellKind[];
  /** Everything above the data, and which of those rows are the header. */
  above: Row[];
  headerRows: Row[];
  data: TypedRow[];
}

/** The header's cells as column names. Shell tools line up names that hold spaces; NumPy puts # in front. */
function namesIn(row: Row, separator: Separator, width: number): string[] {
  const [first, ...rest] = row.cells;
  const bare = first.replace(/^(?:#+|\/\/|%+(?!\S))\s*/, '');
  if (separator !== ' ') return [bare, ...rest];
  const names: string[] = [];
  for (const cell of bare ? [bare, ...rest] : rest) {
    if (names.length > 0 && /^[[(].*[\])]$/.test(cell)) names[names.length - 1] += ` ${cell}`;
    else names.push(cell);
  }
  return names.length === width - 1 && width > 2 && !isComment(row) ? ['', ...names] : names;
}

function isUnitsRow({ cells }: Row): boolean {
  const written = cells.filter((cell) => !isGap(cell));
  const units = written.filter((cell) => isKnownUnit(cell) || UNIT_WORD.test(cell));
  return written.length === 0 ? cells.includes('-') : 2 * units.length >= written.length;
}

/** The kinds of the columns in which this row holds the right kind of value. */
function fittingKinds(row: TypedRow, kinds: CellKind[]): CellKind[] {
  return kinds.filter(
    (kind, at) => isValue(kind) && (row.kinds[at] === kind || (row.kinds[at] === 'number' && kind === 'quantity')),
  );
}

/** Such as "time,1,2,3", or pandas' ",0,1,2". */
function namesByNumber(row: TypedRow, kinds: CellKind[]): boolean {
  if (kinds.length < 2 || filledWidth(row) !== kinds.length) return false;
  if (row.kinds[0] === 'text') return isValue(kinds[0]) && !/\d/.test(row.cells[0]);
  return row.cells.every((cell, at) => cell === (at === 0 ? '' : String(at - 1)));
}

function isCleanData(row: TypedRow, kinds: CellKind[]): boolean {
  const expected = kinds.filter((kind, at) => isValue(kind) && row.kinds[at] !== 'gap').length;
  return expected > 0 && fittingKinds(row, kinds).length === expected && !namesByNumber(row, kinds);
}

function couldBeHeader(row: TypedRow, kinds: CellKind[], separator: Separator): boolean {
  const names = namesIn(row, separator, kinds.length);
  if (separator === ' ' ? names.length !== kinds.length : kinds.length > 1 && filledWidth(row) < 2) return false;
  if (isComment(row)) return names.length === kinds.length && !names.some((name) => PROSE.test(name));
  const fitting = fittingKinds(row, kinds);
  if (fitting.some(isNumeric) || row.kinds.every((kind) => kind === 'gap')) return false;
  // sar starts its header with the time of day; but one bad number after a time is a row of data.
  return fitting.length === 0 || kinds.filter((kind, at) => isNumeric(kind) && row.kinds[at] === 'text').length > 1;
}

/** The row of names, and the row of units under it, among the rows that come before the first clean row of data. */
function findHeader(before: TypedRow[], kinds: CellKind[], separator: Separator): TypedRow[] {
  const plain = before.filter((row) => !isComment(row));
  const named = plain.filter((row) => couldBeHeader(row, kinds, separator));
  const under = (row: TypedRow) => plain.filter((next) => next.line === row.line + 1 && isUnitsRow(next));
  const names = named.find((row) => under(row).some((units) => units.line >= (named.at(-1)?.line ?? 0)));
  if (names) return [names, ...under(names)];
  // "1min,5min" can name columns, but right under a row of words it is data.
  const isUnderWords = (row: TypedRow, at: number) =>
    !row.kinds.includes('text') && named[at - 1]?.line === row.line - 1;
  if (named.length > 0) return named.filter((row, at) => !isUnderWords(row, at)).slice(-1);
  if (plain.slice(-1).some((row) => namesByNumber(row, kinds))) return plain.slice(-1);
  return before.slice(-1).filter((row) => couldBeHeader(row, kinds, separator));
}

/** With no header to mark the spot, tells a first row that has gaps from a title. */
function startsData(row: TypedRow, kinds: CellKind[]): boolean {
  if (isComment(row) || row.cells.length < Math.min(2, kinds.length)) return false;
  const isLabelled = row.kinds[0] === 'text' && kinds[0] !== 'text' && filledWidth(row) < kinds.length;
  return row.kinds.every((kind) => kind === 'gap') || (fittingKinds(row, kinds).length > 0 && !isLabelled);
}

/** Finds the header and the first row of data among a table's first rows; null if they hold no values. */
export function findShape(sample: Row[], separator: Separator): Shape | null {
  const rows = sample
    .filter((row) => !isEmpty(row) && !isDecoration(row))
    .map((row): TypedRow => ({ ...row, kinds: isComment(row) ? [] : row.cells.map(cellKind) }));
  const withValues = rows.filter((row) => row.kinds.some(isValue));
  if (withValues.length === 0) return null;
  const kinds = columnKinds(withValues);

  const firstClean = rows.find((row) => isCleanData(row, kinds)) ?? withValues[0];
  // Any title splits at blanks, so there a line that stands apart from the data is no header.
  const emptyAbove = sample.findLast((row) => separator === ' ' && row.line < firstClean.line && isEmpty(row));
  const before = rows.filter((row) => row.line > (emptyAbove?.line ?? 0) && row.line < firstClean.line);
  const headerRows = findHeader(before, kinds, separator);
  const [names, units] = headerRows;
  const start = rows.findIndex((row) => (names ? row.line > (units ?? names).line : startsData(row, kinds)));
  if (start < 0) return null;
  return {
    names: names ? namesIn(names, separator, kinds.length) : null,
    units: units?.cells.map((cell) => (isGap(cell) ? '' : cell.replace(/^[[(]|[\])]$/g, ''))) ?? [],
    kinds,
    above: rows.slice(0, start),
    headerRows,
    data: rows.slice(start).filter((row) => !isComment(row)),
  };
}
