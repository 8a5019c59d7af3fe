import Papa from 'papaparse';

const MAX_SUBMISSIONS = 10_000;
export const MAX_CLASS_BYTES = 50_000_000;
const MAX_LABEL = 200;

/** Mail filters wrap a link in one of their own, which escapes the equals sign. */
const ANSWER = /answer(?:=|%3D)([\w.-]*)/gi;

export interface Submission {
  /** Counted from 1, as a spreadsheet does. */
  row: number;
  /** Whatever else the row holds, such as a name or a student number. */
  label: string;
  /** The link's `answer` parameter, if the row has one. */
  packed?: string;
}

const isLink = (text: string): boolean => /#\/|answer(=|%3D)/i.test(text);

function labelOf(cells: string[]): string {
  const withoutLinks = (cell: string) =>
    cell
      .split(/[\s;]+/)
      .filter((word) => word && !isLink(word))
      .join(' ');
  return cells.map(withoutLinks).filter(Boolean).join(', ').slice(0, MAX_LABEL);
}

/** The rows down to the one that names the column of links, or else a first row that has no link. */
function headingRows(rows: string[][]): number {
  const firstLink = rows.findIndex((cells) => cells.some(isLink));
  if (firstLink <= 0) return 0;
  const column = rows[firstLink].findIndex(isLink);
  const heading = rows.slice(0, firstLink).findIndex((cells) => /link|url|answer/i.test(cells[column] ?? ''));
  return Math.max(1, heading + 1);
}

/** Finds the answer links in pasted lines or a spreadsheet's export. A row without one is kept, to be reported. */
export function readSubmissions(text: string): Submission[] {
  if (text.length > MAX_CLASS_BYTES)
    throw new Error('This is too large: a class can take up to 50 MB. Split it in two.');
  if (text.includes('\0')) throw new Error('This is not plain text. Export the spreadsheet as CSV in UTF-8.');
  const { data } = Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { preview: 10 * MAX_SUBMISSIONS + 1 });
  const firstStudent = headingRows(data);
  const submissions = data.flatMap((cells, index): Submission[] => {
    if (index < firstStudent || !cells.join('').trim()) return [];
    const [row, label] = [index + 1, labelOf(cells)];
    const links = new Set([...cells.join(' ').matchAll(ANSWER)].map((match) => match[1]));
    return links.size > 0 ? [...links].map((packed) => ({ row, label, packed })) : [{ row, label }];
  });
  if (submissions.length > MAX_SUBMISSIONS || data.length > 10 * MAX_SUBMISSIONS)
    throw new Error('This is too long: up to 10,000 answers can be marked at once.');
  if (!submissions.some(({ packed }) => packed !== undefined))
    throw new Error('No answer links were found. Each one contains “answer=” and comes from Hand in.');
  return submissions;
}
