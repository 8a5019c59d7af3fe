import Papa from 'papaparse';
import { TableError } from './table.ts';
import { KNOWN_UNITS } from './units.ts';

/** A space stands for any run of blanks, and `none` for a table of one column. */
export type Separator = '\t' | ';' | '|' | ',' | ' ' | 'none';

export interface Row {
  cells: string[];
  line: number;
}

const CHUNK_LENGTH = 1 << 18;
/** The ASCII unit separator, which no text table holds. */
const NO_DELIMITER = '\x1f';

const OPEN_QUOTE = 'has a quotation mark that is not closed at the end of its cell';

const clock = String.raw`\d\d?:\d\d[\d:.,]*(?: ?[AaPp][Mm]\b)?(?: ?(?:[-+]\d\d:?\d\d(?!\S)|UTC|GMT|Z))?`;
const month = '(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*';
const weekday = '(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun),? ';
/** One cell of a table set out with blanks. Dates, clock times and units keep their inner spaces. */
const BLANK_SEPARATED = new RegExp(
  `(?:${[
    '"[^"]{0,200}"',
    String.raw`${weekday}${month} +\d\d? ${clock}(?: [A-Z]{3,4})? \d{4}`,
    String.raw`(?:${weekday})?(?:\d\d? ${month} \d{4}|${month} +\d\d?(?:,? \d{4})?),? ${clock}`,
    String.raw`\d\d? ${month} \d{4}`,
    String.raw`(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4} +)?${clock}`,
    '[Dd]ate +[Tt]ime',
    String.raw`[-+]?[\d.,]+ (?:${KNOWN_UNITS})`,
  ].join('|')})(?!\\S)|\\S+`,
  'g',
);

function splitAtBlanks(line: string): string[] {
  if (!/[^-+\d.,e\s]/.test(line)) return line.trim().split(/\s+/);
  const cells: string[] = line.match(BLANK_SEPARATED) ?? [''];
  const comment = cells.indexOf('#', 1);
  return comment < 0 ? cells : cells.slice(0, comment);
}

/** A printed NumPy array or a JSON list of numbers, as one line for each row. */
function unwrapArray(text: string): string {
  if (text.includes('...'))
    throw new TableError('The array was printed with "..." in it. Write it with numpy.savetxt.');
  const body = text.slice(text.indexOf('['), text.lastIndexOf(']')).replace(/[\s,]+/g, ' ');
  return /^\[ ?\[/.test(body) ? body.replaceAll('[', '').replaceAll(']', '\n') : body.slice(1).replaceAll(' ', '\n');
}

/** Text with one kind of line end, ready to be split. */
export function tidyText(raw: string): string {
  if (raw.slice(0, 4096).includes('\0'))
    throw new TableError('This is not UTF-8 text. If it is a workbook or UTF-16, save it as "CSV UTF-8" first.');
  const text = raw.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const isArray = /^\s*(?:(?:np\.)?array\()?\[[\s[]*[-\d.]/.test(text) && /[\])]$/.test(text.trimEnd());
  return isArray ? unwrapArray(text) : text;
}

function tidyCell(cell: string): string {
  const text = cell.trim();
  // Papa Parse leaves the quotes on a cell that starts with a space.
  return text.length > 1 && text[0] === '"' && text.endsWith('"') ? text.slice(1, -1).trim() : text;
}

/** Visits every row, empty ones too, holding only a chunk of them at a time. Returns the fault that stopped it, if any. */
export function forEachRow(text: string, separator: Separator, visit: (row: Row) => void): TableError | undefined {
  const byBlanks = separator === ' ';
  const hasQuotes = !byBlanks && text.includes('"');
  let line = 1;
  let chunksWithoutRow = 0;
  let fault: TableError | undefined;
  const config = {
    delimiter: byBlanks || separator === 'none' ? NO_DELIMITER : separator,
    newline: '\n' as const,
    fastMode: !hasQuotes,
    chunkSize: CHUNK_LENGTH,
    chunk({ data, errors }: Papa.ParseResult<string[]>, parser: Papa.Parser) {
      const stop = (cause: string) => {
        fault = new TableError(`Line ${line} ${cause}.`);
        parser.abort();
      };
      // The parser starts an unfinished row again with every chunk, so a row without end would take for ever.
      chunksWithoutRow = data.length > 0 ? 0 : chunksWithoutRow + 1;
      if (chunksWithoutRow > 1) return stop(hasQuotes ? OPEN_QUOTE : 'is too long to be a row of a table');
      for (let index = 0; index < data.length; index++) {
        if (index === errors[0]?.row) return stop(OPEN_QUOTE);
        const cells = byBlanks ? splitAtBlanks(data[index][0]) : data[index];
        const row = { cells, line: line++ };
        for (let column = 0; column < cells.length; column++) {
          if (hasQuotes && cells[column].includes('\n')) line += cells[column].split('\n').length - 1;
          cells[column] = tidyCell(cells[column]);
        }
        visit(row);
      }
      // The parser recurses from chunk to chunk, and its stack would keep every row alive.
      data.length = 0;
    },
  };
  Papa.parse<string[]>(text, config as Papa.ParseConfig<string[]>);
  return fault;
}

export function isEmpty({ cells }: Row): boolean {
  return cells.every((cell) => cell === '');
}

/** A comment, but not a spreadsheet's error such as #N/A. */
export function isComment({ cells }: Row): boolean {
  return /^(?:#(?!N\/A$|[A-Z/0]+[!?]$)|\/\/|%(?:\s|%|$))/.test(cells[0]);
}

/** A ruled line, a code fence or Excel's "sep=" line. */
export function isDecoration({ cells }: Row): boolean {
  return /^(?:[-+=:]{3,}$|```|~~~|sep=)/.test(cells[0] || cells[1]) && !cells.some((cell) => /\d/.test(cell));
}

/** The number of cells up to the last that holds anything. */
export function filledWidth({ cells }: Row): number {
  return cells.findLastIndex((cell) => cell !== '') + 1;
}
