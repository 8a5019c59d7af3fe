import { grouped, plural } from '../core/text/words.ts';

export { grouped, plural };

/** To significant figures, without trailing zeros. Whole numbers below ten million keep every digit. */
export function formatNumber(value: number, digits = 3): string {
  const size = Math.abs(value);
  let text: string;
  if (size !== 0 && (size >= 1e7 || size < 1e-4)) text = value.toExponential(digits - 1).replace(/\.?0*e\+?/, 'e');
  else if (size >= 10 ** digits || (size >= 1e4 && Number.isInteger(value))) text = grouped(Math.round(value));
  else text = String(Number(value.toPrecision(digits)));
  return text.replaceAll('-', '−');
}

export function formatPercent(share: number, digits = 3): string {
  return `${formatNumber(Math.abs(share) < 1e-6 ? 0 : 100 * share, digits)}%`;
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}${/[.?!]$/.test(text) ? '' : '.'}`;
}
