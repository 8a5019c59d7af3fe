import { plural } from '../../core/text/words.ts';
import { cellKind, isValue } from './kinds.ts';
import type { Layout } from './layout.ts';
import { Tally } from './notes.ts';
import { filledWidth, forEachRow, isComment, isDecoration, isEmpty, type Row } from './rows.ts';
import { MAX_TABLE_CELLS, TableError } from './table.ts';

const SUMMARY =
  /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|average|avg|mean|median|min(?:imum)?|max(?:imum)?|std ?dev)(?![^\s:])|^\(\d+ rows?\)$/i;

/** Visits the rows that hold data, and returns notes on those that do not. */
export function forEachDataRow(text: string, layout: Layout, visit: (row: Row) => void): string[] {
  const { kinds, separator, names, data } = layout;
  const width = Math.max(kinds.length, names?.length ?? 0);
  const maxWidth = names?.length ?? width;
  const firstLine = data[0]?.line ?? Number.POSITIVE_INFINITY;
  // sar repeats its header with a new time in front.
  const withoutTimes = (row: Row) => row.cells.filter((cell) => cellKind(cell) !== 'time').join();
  const aboveData = new Set(layout.above.map(withoutTimes));
  const headings = new Set(layout.above.map((row) => row.cells.at(-1)));
  // Where "total" labels the very first row, it is the name of a series.
  const hasSummaries = !data[0]?.cells.some((cell) => SUMMARY.test(cell));
  const skipped = { titles: new Tally(), comments: new Tally(), summaries: new Tally(), headers: new Tally() };

  function reasonToSkip(row: Row): Tally | undefined {
    const { cells } = row;
    if (isComment(row)) return skipped.comments;
    if (headings.has(cells[cells.length - 1]) && aboveData.has(withoutTimes(row))) return skipped.headers;
    if (hasSummaries && cells.some((cell, at) => SUMMARY.test(cell) && isLabel(cells, at))) return skipped.summaries;
    const isProse = separator === ' ' ? cells.length !== width : width > 1 && filledWidth(row) === 1;
    const hasWordsOnly = isProse && cellKind(cells[0]) === 'text' && !cells.map(cellKind).some(isValue);
    return hasWordsOnly ? skipped.comments : undefined;
  }

  /** A summary has no date, and its label leads the row or stands among the values. Otherwise it is a remark. */
  function isLabel(cells: string[], at: number): boolean {
    if (cells.some((cell, column) => kinds[column] === 'time' && cellKind(cell) === 'time')) return false;
    return isValue(kinds[at]) || at === cells.findIndex(Boolean);
  }

  function checkWidth(row: Row): void {
    const found = separator === ' ' || row.cells.length <= maxWidth ? row.cells.length : filledWidth(row);
    // With blanks between cells, nothing shows which cell of a short row is missing.
    if (found === maxWidth || (found < maxWidth && separator !== ' ')) return;
    const hint =
      separator === ',' ? ' Put quotes around cells that hold a comma, or separate cells with semicolons.' : '';
    const others = names ? 'the header has' : 'other lines have';
    throw new TableError(`Line ${row.line} has ${plural(found, 'cell')}, but ${others} ${maxWidth}.${hint}`);
  }

  for (const row of layout.above) if (!layout.headerRows.includes(row)) skipped.titles.add(row.line);
  const empty = new Tally();
  let emptySince = 0;
  let cellCount = 0;
  const fault = forEachRow(text, separator, (row) => {
    if (row.line < firstLine) return;
    if (isEmpty(row)) {
      emptySince ||= row.line;
      return;
    }
    // Empty rows at the very end are not worth a note.
    for (; emptySince > 0 && emptySince < row.line; emptySince++) empty.add(emptySince);
    emptySince = 0;

    if (!row.cells.every(startsLikeValue)) {
      if (isDecoration(row)) return;
      const tally = reasonToSkip(row);
      if (tally) return tally.add(row.line);
    }
    checkWidth(row);
    cellCount += width;
    if (cellCount > MAX_TABLE_CELLS) throw new TableError('The table has more than 30 million cells. Keep fewer rows.');
    visit(row);
  });
  if (fault) throw fault;

  return [
    ...skipped.titles.note('Skipped', 'line', ' above the table'),
    ...skipped.comments.note('Skipped', 'line', ' of text'),
    ...skipped.headers.note('Skipped', 'repeated header'),
    ...skipped.summaries.note('Skipped', 'summary row'),
    ...empty.note('Skipped', 'empty row'),
  ];
}

function startsLikeValue(cell: string): boolean {
  return cell[0] >= '0' && cell[0] <= '9';
}
