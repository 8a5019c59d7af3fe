// A machine keeps one colour and one marker everywhere. Dashes are kept for telling pinned runs apart.

export const INK = 'var(--ink)';
export const MUTED = 'var(--muted)';
export const PAPER = 'var(--paper)';
export const GOOD = 'var(--good)';
export const WARN = 'var(--warn)';
export const BAD = 'var(--bad)';

/** More series than this are drawn as a heat map. */
export const MAX_LINES = 12;

export function seriesColor(index: number): string {
  return `var(--series-${index % 8})`;
}

export function seriesStyle(index: number): { color: string; marker: number } {
  return { color: seriesColor(index), marker: index };
}

/** One dash pattern for each pinned run; the current run is solid. */
export const PIN_DASHES: number[][] = [
  [6, 3],
  [1.5, 2.5],
  [8, 3, 1.5, 3],
  [3, 6],
  [14, 4],
  [8, 3, 1.5, 3, 1.5, 3],
];
