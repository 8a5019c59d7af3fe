import { deviation, mean, median } from 'd3-array';

/** A figure and the half-width of its 95% interval. One sample gives no interval. */
export interface Estimate {
  value: number;
  margin: number | null;
}

export interface Summary {
  count: number;
  mean: number;
  median: number;
  /** Half the width of the mean's 95% interval; `null` for one sample. */
  margin: number | null;
}

const Z = 1.959963984540054;
const FEW_DEGREES = [12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157];

/** The 97.5% point of Student's t, to four decimals: a table, then Abramowitz and Stegun 26.7.5. */
export function tCritical(degrees: number): number {
  if (degrees <= FEW_DEGREES.length) return FEW_DEGREES[degrees - 1];
  const z2 = Z * Z;
  const g1 = (z2 + 1) / 4;
  const g2 = ((5 * z2 + 16) * z2 + 3) / 96;
  const g3 = (((3 * z2 + 19) * z2 + 17) * z2 - 15) / 384;
  const g4 = ((((79 * z2 + 776) * z2 + 1482) * z2 - 1920) * z2 - 945) / 92160;
  return Z * (1 + (g1 + (g2 + (g3 + g4 / degrees) / degrees) / degrees) / degrees);
}

/** Half the width of the 95% interval of the mean of independent samples; `null` for fewer than two. */
export function marginOfMean(values: readonly number[]): number | null {
  const spread = deviation(values);
  return spread === undefined ? null : (tCritical(values.length - 1) * spread) / Math.sqrt(values.length);
}

/** `null` when there are no samples. */
export function summarize(values: readonly number[]): Summary | null {
  const average = mean(values);
  if (average === undefined) return null;
  return { count: values.length, mean: average, median: median(values) ?? average, margin: marginOfMean(values) };
}

/**
 * 1 - mean(values) / mean(baseline), where entry i of both lists comes from the same seed. `influence` is each
 * seed's first-order effect on it (the delta method), so `marginOfMean(influence)` is its interval. To average
 * several improvements over the same seeds, average their influences seed by seed.
 */
export function improvement(
  values: readonly number[],
  baseline: readonly number[],
): Estimate & { influence: number[] } {
  const base = mean(baseline) ?? Number.NaN;
  const ratio = (mean(values) ?? Number.NaN) / base;
  const influence = values.map((value, seed) => (ratio * baseline[seed] - value) / base);
  return { value: 1 - ratio, margin: marginOfMean(influence), influence };
}

/** `null` where there is nothing to divide by. */
export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? part / whole : null;
}
