import { total } from '../vectors.ts';
import type { LoadHistory } from './load-history.ts';
import type { Steadiness } from './steadiness.ts';

/** Standard deviations added at first to the load of one machine among many, and the seconds in which that fades. */
const CAUTION = 4;
const CAUTION_SECONDS = 0.7;
/** Machines whose means are within this many standard errors count as alike. */
const ALIKE = 4;
const TINY = 1e-12;

/** The sample variance across machines. */
function varianceAcross(values: readonly number[]): number {
  const mean = total(values) / values.length;
  let squares = 0;
  for (let i = 0; i < values.length; i++) squares += (values[i] - mean) * (values[i] - mean);
  return squares / (values.length - 1);
}

/**
 * How far to trust that the machines differ, from 0 to 1. Each test is a dispersion index, which is near 1 when they
 * are all alike, over the bar it must clear. Arrivals tell soonest; mean levels catch loads that do not come as jobs.
 * `doubt` multiplies both bars.
 */
export function belief({ mean, variance, arrivals, age, samples }: LoadHistory, doubt: number): number {
  const P = mean.length;
  // Among few machines, large indices are common by chance.
  const chance = 1.6 / (P - 1);

  // The bar starts low, while a wrong move is cheap to undo, and rises with the number of jobs seen.
  const jobs = total(arrivals);
  const byArrivals = varianceAcross(arrivals) / (jobs / P + TINY) / (0.55 + chance + (2.7 * jobs) / (jobs + 9));

  // A young load has not yet shown its variance, so assume that of Poisson jobs until it has.
  const unseenVariance = Math.max(0, total(mean) / P - 1) / (1 + age * age);
  const noise = (total(variance) / P + unseenVariance) / samples;
  const byLevels = varianceAcross(mean) / (noise + TINY) / (5 + chance);

  const evidence = Math.max(byArrivals, byLevels) / doubt;
  return evidence > 1 ? 1 - 1 / (evidence * evidence * evidence) : 0;
}

/** Writes the load to plan for on each machine. `own` is scratch space. */
export function forecast(
  history: LoadHistory,
  steadiness: Steadiness,
  trust: number,
  own: number[],
  planned: number[],
): void {
  const { mean, variance, span, samples } = history;
  const P = mean.length;
  // Too much work on one machine stalls them all, while too little wastes only that one: a small part of many.
  const spare = Math.max(0, 1 - 2.5 / P);
  const caution = (CAUTION * spare) / Math.sqrt(1 + (span * span) / (CAUTION_SECONDS * CAUTION_SECONDS));
  for (let i = 0; i < P; i++) {
    // Capacity is the mean of 1 / load, so an unsteady machine does better than its mean load suggests.
    const harmonicMean = mean[i] / (1 + variance[i] / (mean[i] * mean[i]));
    own[i] = steadiness.isQuiet(i) ? steadiness.load[i] : harmonicMean + caution * Math.sqrt(variance[i]);
  }

  const overall = total(own) / P;
  for (let i = 0; i < P; i++) {
    let weights = 1;
    let pooled = own[i];
    const uncertain = trust > 0 && variance[i] > 0 && !steadiness.isQuiet(i);
    for (let j = 0; uncertain && j < P; j++) {
      if (j === i) continue;
      const tolerance = (ALIKE * ALIKE * Math.min(variance[i], variance[j])) / samples;
      const distance = ((mean[i] - mean[j]) * (mean[i] - mean[j])) / (tolerance + TINY);
      const weight = 1 / (1 + distance * distance);
      weights += weight;
      pooled += weight * own[j];
    }
    planned[i] = overall + trust * (pooled / weights - overall);
  }
}
