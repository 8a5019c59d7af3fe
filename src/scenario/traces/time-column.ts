import { extent } from 'd3-array';
import type { TimeReading } from './date-column.ts';
import type { Layout } from './layout.ts';
import type { NumberColumn } from './number-column.ts';
import { isMonotonic, keepsRising, trend } from './order.ts';
import { isComment } from './rows.ts';
import type { TimeColumn } from './table.ts';
import { DAY } from './time-cell.ts';
import { secondsIn } from './units.ts';

const TIME_NAME =
  /^(?:(?:unix|epoch|elapsed|utc) ?)?(?:t|ts|time|elapsed|date|date ?time|time ?stamp|epoch|zeit|zeitstempel|datum|uhrzeit|temps|tiempo|fecha|tempo|tijd|时间|時間)(?: (?:utc|unix|epoch|[mnu]?s|secs?|seconds|millis|min|minutes|h|hours))?$/;
/** These mean time in the first column, and elsewhere if they rise. */
const COUNTER_NAME = /^(?:k|(?:time ?)?step|tick|sample|index|idx|iteration|second|minute|hour|day|week|month|year)$/;
/** These may be measurements too, so the column must also rise. */
const VAGUE_NAME =
  /^(?:|unnamed 0|i|id|no|nr|row|[mnu]?s|secs?|seconds|min|minutes|hours|days|steps)$|\b(?:time|timestamp|date)\b/;
const DURATION_NAME = /response|service|completion|wait|idle|busy|cpu|user|run|load|process|request/;

/** Spreadsheets count days from 30 December 1899. */
const SERIAL_AT_1970 = 25_569;
const WORD_SECONDS = Object.entries({ millis: 1e-3, sec: 1, minute: 60, hour: 3600, day: DAY });

function words(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/** Ticks in a second, if every value is a Unix time between 2001 and 2096 in seconds, ms, µs or ns. */
export function unixTicks(values: Float64Array): number | undefined {
  const [low = 0, high = 0] = extent(values);
  return [1, 1e3, 1e6, 1e9].find((ticks) => low >= 1e9 * ticks && high < 4e9 * ticks);
}

export function countsUp({ values }: NumberColumn): boolean {
  return keepsRising(values) && values.every((value) => Number.isInteger(value) || Number.isNaN(value));
}

function isUnixTime({ values }: NumberColumn): boolean {
  // A memory size can lie in the same range, but it mostly stays put.
  return unixTicks(values) !== undefined && isMonotonic(values) && trend(values).repeats < values.length / 2 - 1;
}

/** Empty for a column that the header leaves unnamed. */
function bareName({ name, index }: NumberColumn): string {
  return name === `column ${index + 1}` ? '' : words(name.replace(/[[(].*/, ''));
}

function findByName(columns: NumberColumn[]): NumberColumn | undefined {
  const [first] = columns;
  const name = bareName(first);
  if (COUNTER_NAME.test(name)) return first;
  const isMinimum = name === 'min' && columns.some((column) => bareName(column) === 'max');
  if (VAGUE_NAME.test(name) && !DURATION_NAME.test(name) && !isMinimum && keepsRising(first.values)) return first;
  return columns.find((column) => COUNTER_NAME.test(bareName(column)) && keepsRising(column.values));
}

/** The column of numbers that is time, if any is. */
export function findTimeColumn(columns: NumberColumn[], { headerRows }: Layout): NumberColumn | undefined {
  const named = columns.filter((column) => TIME_NAME.test(bareName(column)));
  if (named.length > 0) return named.find((column) => isMonotonic(column.values)) ?? named[0];
  if (columns.length < 2) return undefined;

  const [first] = columns;
  const [header] = headerRows;
  // A comment may only look like a header, and no load counts up from zero.
  const isUnnamed = !header || (isComment(header) && first.values[0] === 0);
  if ((isUnnamed && first.index === 0 && countsUp(first)) || isUnixTime(first)) return first;
  return header && findByName(columns);
}

function inSeconds({ name, unit, values }: NumberColumn): Pick<TimeColumn, 'scale' | 'values'> {
  // The size of a Unix time is surer than its header: some say ms and hold seconds.
  const ticks = unixTicks(values);
  if (ticks) return { scale: 'date', values: values.map((value) => value / ticks) };

  const hint = unit || (words(name).split(' ').at(-1) ?? '');
  const seconds = secondsIn(hint) ?? WORD_SECONDS.find(([word]) => hint.startsWith(word))?.[1];
  if (seconds) return { scale: 'seconds', values: values.map((value) => value * seconds) };

  const [low = 0, high = 0] = extent(values);
  if (low > 30_000 && high < 60_000 && (/dat/i.test(name) || values.some((value) => value % 1 > 0)))
    return { scale: 'date', values: values.map((days) => Math.round((days - SERIAL_AT_1970) * DAY * 1000) / 1000) };
  return { scale: 'plain', values };
}

export function readNumericTime(column: NumberColumn): TimeReading {
  return { time: { index: column.index, name: column.name, ...inSeconds(column) }, gaps: column.gaps, notes: [] };
}
