const SECONDS = new Map([
  ['ns', 1e-9],
  ['us', 1e-6],
  ['μs', 1e-6],
  ['ms', 1e-3],
  ['s', 1],
  ['sec', 1],
  ['min', 60],
  ['mins', 60],
  ['h', 3600],
  ['hour', 3600],
  ['hours', 3600],
]);

const PREFIXES = new Map([
  ['k', 1e3],
  ['K', 1e3],
  ['M', 1e6],
  ['G', 1e9],
  ['T', 1e12],
  ['Ki', 2 ** 10],
  ['Mi', 2 ** 20],
  ['Gi', 2 ** 30],
  ['Ti', 2 ** 40],
]);

const SIZED = '(?:[KMGT]i?|k)?(?:B|b|bit|bps|Bps|Hz|W|req|ops)(?:/s)?';

/** The source of a pattern for the units that measurements of computers usually carry. */
export const KNOWN_UNITS = `%|°[CF]|[$€£¥]|${[...SECONDS.keys()].join('|')}|${SIZED}`;

const KNOWN = new RegExp(`^(?:${KNOWN_UNITS})$`);

export function isKnownUnit(unit: string): boolean {
  return KNOWN.test(unit);
}

export function secondsIn(unit: string): number | undefined {
  return SECONDS.get(unit);
}

/** What a bare suffix multiplies by, as in 1.2K. */
export function multiplier(suffix: string): number | undefined {
  return PREFIXES.get(suffix);
}

function measure(unit: string): { base: string; size: number } {
  const seconds = SECONDS.get(unit);
  if (seconds) return { base: 's', size: seconds };
  const [, prefix, base] = /^([KMGT]i?|k)(.+)$/.exec(unit) ?? [];
  return prefix && isKnownUnit(unit) ? { base, size: PREFIXES.get(prefix) ?? 1 } : { base: unit, size: 1 };
}

/** How many of `to` make one of `from`, or NaN if they measure different things. */
export function unitRatio(from: string, to: string): number {
  const [source, target] = [measure(from), measure(to)];
  return source.base === target.base ? source.size / target.size : Number.NaN;
}
