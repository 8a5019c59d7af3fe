import { clipped } from './words.ts';

const DECIMAL = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?$/i;
/** Digits in threes with one mark between them, then perhaps decimals after another: `1 000`, `1.000,5`. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([ ,.'’])\d{3}(\1\d{3})*((?!\1)[.,]\d+)?$/;
const AMBIGUOUS = /^[+-]?[1-9]\d{0,2},\d{3}$/;

/** Word processors and PDFs turn a minus into one of several dashes, and East Asian keyboards type full-width forms. */
export function withPlainSigns(text: string): string {
  return text.replace(/[\u2010-\u2013\u2212]/g, '-').replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize('NFKC'));
}

/** Whether a word is meant as one number: `0,5` and `1,000.5` are, but `0.5,1.5` and `1,2,3` are lists. */
export function isOneNumber(word: string): boolean {
  if (/\s|,.*,/.test(word)) return false;
  return !word.includes(',') || /^[+-]?[\d/]+,\d[^.]*$/.test(word) || GROUPED.test(word);
}

function readDecimal(text: string): number {
  const digits = text.trim().replace(/^([+-]) /, '$1');
  if (AMBIGUOUS.test(digits)) {
    const [whole, decimal] = [digits.replace(',', ''), Number(digits.replace(',', '.'))];
    throw new Error(
      `“${digits}” could mean ${whole} or ${decimal}, as a comma marks thousands or decimals; type one of those`,
    );
  }
  if (DECIMAL.test(digits)) return Number(digits.replace(',', '.'));
  const mark = GROUPED.exec(digits)?.[1];
  return mark ? Number(digits.replaceAll(mark, '').replace(',', '.')) : Number.NaN;
}

/** Reads a number as people type it: `0.5`, `0,5`, `1e-3`, `1 000` or `1/3`. Throws an Error that says what is wrong. */
export function readNumber(text: string): number {
  const tidy = withPlainSigns(text).replace(/\s+/g, ' ').trim();
  if (!tidy) throw new Error('type a number, such as 0.5');
  const parts = tidy.split('/', 3).map(readDecimal);
  const [top, bottom = 1] = parts;
  const quoted = `“${clipped(tidy, 24)}”`;
  if (parts.length > 2 || parts.some(Number.isNaN)) throw new Error(`${quoted} is not a number; try 0.5, 1e-3 or 1/3`);
  if (bottom === 0) throw new Error(`${quoted} divides by zero`);
  if (!Number.isFinite(top / bottom)) throw new Error(`${quoted} is too large`);
  // JSON has no -0, so a link would not hold it.
  return top / bottom || 0;
}
