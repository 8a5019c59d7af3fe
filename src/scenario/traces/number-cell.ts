import type { DecimalMark } from './table.ts';
import { multiplier } from './units.ts';

export interface NumberCell {
  value: number;
  /** The decimal mark that the cell uses or implies, if any. */
  mark: DecimalMark | '';
  /** True for the likes of 1,234, where the mark may group thousands instead. */
  doubtful: boolean;
  unit: string;
}

/** No number or date is longer, and the limit keeps every pattern quick. */
export const MAX_CELL_LENGTH = 80;

const GAP =
  /^(?:|[-–—?.]|--|-?nan|nat|<?na>?|#?n\/a|n\.a\.|null|none|nil|undefined|missing|no data|\\N|#[a-z/0]+[!?])$/i;
const DECORATED = /^([-+]?)([$€£¥]?) ?([-+]?)([\d.,](?:[\d.,' ]*[\d.,])?)(e[-+]?\d+)?(-?) ?([\p{L}%°$€£¥/]{0,12})$/iu;
/** Thousands, or lakhs, set off by one mark throughout; then perhaps a fraction. */
const GROUPED = /^([1-9]\d{0,2}([.,' ])(?:(?:\d{3}\2)*|(?:\d{2},)+)\d{3})(?:(?!\2)([.,])(\d*))?$/;

/** An empty cell, or a tool's way of saying that it has no value. */
export function isGap(cell: string): boolean {
  return GAP.test(cell);
}

/** Digits with at most one mark, and perhaps a sign and an exponent: nearly every cell of every table. */
function readPlain(text: string): NumberCell | null {
  const comma = text.indexOf(',');
  const value = Number(comma < 0 ? text : `${text.slice(0, comma)}.${text.slice(comma + 1)}`);
  // Number() also reads '' as 0, and 0x10 as 16.
  if (!Number.isFinite(value) || text === '' || (text[0] === '0' && /^0[box]/i.test(text))) return null;
  const at = comma < 0 ? text.indexOf('.') : comma;
  if (at < 0) return { value, mark: '', doubtful: false, unit: '' };
  const doubtful = at === text.length - 4 && /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(text);
  return { value, mark: comma < 0 ? '.' : ',', doubtful, unit: '' };
}

function isIpAddress(digits: string): boolean {
  const parts = digits.split('.');
  return parts.length === 4 && parts.every((part) => Number(part) < 256);
}

function readGrouped(digits: string): NumberCell | null {
  const match = GROUPED.exec(digits);
  if (!match || isIpAddress(digits)) return null;
  const [, whole, group, written, fraction = ''] = match;
  const implied = group === ',' ? '.' : group === '.' ? ',' : '';
  const mark = (written as DecimalMark | undefined) ?? implied;
  return { value: Number(`${whole.replaceAll(group, '')}.${fraction}`), mark, doubtful: false, unit: '' };
}

/** Reads a trimmed cell such as 12.5, 12,5 %, 1 234.5, $1,200, (3.5) or 1.2K. */
export function readNumberCell(cell: string): NumberCell | null {
  const plain = readPlain(cell);
  if (plain || cell.length > MAX_CELL_LENGTH) return plain;

  // Normalizing would turn 10³ into 103.
  if (/\p{No}/u.test(cell)) return null;
  const text = cell
    .normalize('NFKC')
    .replace(/\s+#.*/, '')
    .replace(/[−–]/g, '-')
    .replaceAll('’', "'")
    .replace(/^'/, '')
    .replace(/^\((.+)\)$/, '-$1');
  const match = DECORATED.exec(text);
  if (!match) return null;
  const [, before, currency, after, digits, exponent = '', trailing, suffix] = match;
  const sign = before + after + trailing;
  const number = readPlain(digits + exponent) ?? (exponent ? null : readGrouped(digits));
  if (!number || sign.length > 1) return null;

  const times = multiplier(suffix);
  const value = number.value * (sign === '-' ? -1 : 1) * (times ?? 1);
  return Number.isFinite(value) ? { ...number, value, unit: currency || (times ? '' : suffix) } : null;
}
