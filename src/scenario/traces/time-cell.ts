import { MAX_CELL_LENGTH } from './number-cell.ts';
import type { DateOrder } from './table.ts';

export const DAY = 86_400;

/** How each month's name starts in English, German, French, Spanish, Italian, Portuguese and Dutch. */
const MONTHS = [
  'j[aä]n|ene|gen',
  'f[eé][bv]',
  'm[aä]r|mrz|mrt|maa',
  'a[pbv]r',
  'ma[yig]|mei',
  'jun|juin|giu',
  'jul|juil|lug',
  'aug|ago|ao[uû]',
  'se[pt]',
  'o[cktu]t',
  'nov',
  'd[eéi][cz]',
].map((starts) => new RegExp(`^(?:${starts})`, 'i'));

/** Hours ahead of UTC, for the names that change with daylight saving. Other names shift every row alike. */
const ZONES: Record<string, number> = {
  ...{ BST: 1, WEST: 1, CET: 1, CEST: 2, EET: 2, EEST: 3, AEST: 10, AEDT: 11, NZST: 12, NZDT: 13 },
  ...{ EST: -5, EDT: -4, CST: -6, CDT: -5, MST: -7, MDT: -6, PST: -8, PDT: -7 },
};

const CLOCK = /(\d{1,3}):([0-5]\d)(?::([0-6]\d(?:[.,]\d+)?))?(?!:?\d)/;
const AFTER_CLOCK =
  /^\s*(?:([ap])\.?m\b\.?)?\s*([a-z]{1,4}\b)?\s*(?:([-+])(\d\d?):?(\d\d)?)?\s*(?:\(.*\)|\[.*\])?\s*(\d{4})?$/i;
const COMPACT = /^(\d{4})(\d\d)(\d\d)[T_ -]?(?:(\d\d)(\d\d)(\d\d)?(Z?))?$/;

/** Whether a run of digits such as 20240131 or 20240131T1200 spells a date. */
export function isCompactDate(cell: string): boolean {
  return /^(?:19|20)/.test(cell) && COMPACT.test(cell) && readTime(cell, 'day-first') !== null;
}

function midnight(year: string, month: number, day: number): number {
  if (year.length !== 2 && year.length !== 4) return Number.NaN;
  const fullYear = Number(year) + (year.length === 4 ? 0 : Number(year) < 70 ? 2000 : 1900);
  const date = new Date(Date.UTC(fullYear, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() / 1000 : Number.NaN;
}

/** Logs often leave the year out; a leap year lets 29 February through. */
const ANY_YEAR = '2000';

function readNamedDate(text: string, hasClock: boolean): number {
  const words = text.match(/\p{L}{3,}/gu) ?? [];
  // The last word that fits, since a weekday comes first and "mar" is Tuesday too.
  const month = words.map((word) => MONTHS.findIndex((name) => name.test(word)) + 1).findLast(Boolean);
  const [first, second, extra] = text.match(/\d+/g) ?? [];
  if (!month || !first || extra || words.length > 2) return Number.NaN;
  if (first.length === 4) return midnight(first, month, Number(second ?? 1));
  if (second) return midnight(second, month, Number(first));
  // "Jan 5" and "5-Jan" are dates, but "marketing 5" is not.
  return hasClock || words.every((word) => word.length === 3) ? midnight(ANY_YEAR, month, Number(first)) : Number.NaN;
}

function readDate(text: string, order: DateOrder, hasClock: boolean): number {
  const yearFirst = /^(?:\p{L}{2,9},? )?(\d{4})(?:[-/.年] ?(\d\d?)[-/.月] ?(\d\d?)[日.]?|-(\d\d))$/u.exec(text);
  if (yearFirst) return midnight(yearFirst[1], Number(yearFirst[2] ?? yearFirst[4]), Number(yearFirst[3] ?? 1));
  const yearLast = /^(?:\p{L}{2,9},? )?(\d\d?)([-/.]) ?(\d\d?)(?:\2 ?(\d+))?$/u.exec(text);
  if (!yearLast) return readNamedDate(text, hasClock);
  const [, first, , second, year = hasClock ? ANY_YEAR : ''] = yearLast;
  const [day, month] = order === 'day-first' ? [first, second] : [second, first];
  return midnight(year, Number(month), Number(day));
}

/** Neighbouring rows nearly always share their date, so it is read once. */
let lastDate = { text: '', order: '', hasClock: false, seconds: Number.NaN };

function startOfDay(text: string, order: DateOrder, hasClock: boolean): number {
  if (text !== lastDate.text || order !== lastDate.order || hasClock !== lastDate.hasClock) {
    const bare = text.replace(/(?:(?<=\d)T|\sat|[\s,@:_-])+$/, '');
    lastDate = { text, order, hasClock, seconds: readDate(bare, order, hasClock) };
  }
  return lastDate.seconds;
}

export interface TimeCell {
  /** Since 1970 in UTC, or since midnight for a clock time alone. */
  seconds: number;
  hasDate: boolean;
  hasClock: boolean;
}

/** Reads a date, a clock time or both. Date.parse will not do: beyond ISO 8601, engines differ and guess. */
export function readTime(cell: string, order: DateOrder): TimeCell | null {
  if (cell.length > MAX_CELL_LENGTH) return null;
  const text = cell[0] === '[' ? cell.replace(/^\[|\]$/g, '') : cell;
  // Web servers join the year to the clock with a colon.
  const clock = CLOCK.exec(text.includes('/') ? text.replace(/(\/\d{4}):/, '$1 ') : text);
  if (!clock) {
    const [, year, month, day, hour, minute, second = '00'] = COMPACT.exec(text) ?? [];
    if (year) return readTime(`${year}-${month}-${day}${hour ? ` ${hour}:${minute}:${second}` : ''}`, order);
    const seconds = startOfDay(text, order, false);
    return Number.isNaN(seconds) ? null : { seconds, hasDate: true, hasClock: false };
  }

  const rest = text.slice(clock.index + clock[0].length);
  const after: string[] | null = rest === '' || rest === 'Z' ? [] : AFTER_CLOCK.exec(rest);
  if (!after) return null;
  const [, half, zone, sign, zoneHours, zoneMinutes = '0', year] = after;
  const date = text.slice(0, clock.index) + (year ?? '');
  let hour = Number(clock[1]);
  if (hour > (half ? 12 : date ? 24 : 999)) return null;
  if (half) hour = (hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0);
  const ahead = sign ? Number(`${sign}1`) * (Number(zoneHours) + Number(zoneMinutes) / 60) : (ZONES[zone] ?? 0);
  const sinceMidnight = (hour - ahead) * 3600 + Number(clock[2]) * 60 + Number(clock[3]?.replace(',', '.') ?? 0);
  const seconds = sinceMidnight + (date ? startOfDay(date, order, true) : 0);
  return Number.isNaN(seconds) ? null : { seconds, hasDate: date !== '', hasClock: true };
}

/** For telling times from text, before the order of day and month is known. */
export function readAnyTime(cell: string): TimeCell | null {
  return readTime(cell, 'day-first') ?? readTime(cell, 'month-first');
}
