import { MAX_LOAD, MIN_LOAD } from '../../core/load-schema.ts';
import type { ColumnSummary } from './summary.ts';

/** A fully busy machine would have an infinite load, so utilisation is capped here: a load of 20. */
const MAX_UTILISATION = 0.95;

/** Four decimals are more than any measurement deserves, and they keep a link a third as long. */
const rounded = (load: number): number => Math.round(1e4 * load) / 1e4;

/** Other work takes a share U of the processor, so ours takes 1 / (1 - U) times as long. */
const loadAt = (utilisation: number): number => rounded(1 / (1 - Math.min(utilisation, MAX_UTILISATION)));

export interface Conversion {
  label: string;
  formula: string;
  /** The measurements it accepts. */
  range: [number, number];
  /** Measurements above this are capped. */
  cap?: number;
  toLoad(value: number, columnMean: number): number;
}

/** Ways to turn a measurement into a load: the time a machine needs for a unit of work. */
export const CONVERSIONS = {
  load: { label: 'Loads', formula: 'load = x', range: [MIN_LOAD, MAX_LOAD], toLoad: (value) => value },
  percent: {
    label: 'CPU utilisation, 0 to 100%',
    formula: 'load = 1 / (1 − x/100)',
    range: [0, 100],
    cap: 100 * MAX_UTILISATION,
    toLoad: (value) => loadAt(value / 100),
  },
  share: {
    label: 'CPU utilisation, 0 to 1',
    formula: 'load = 1 / (1 − x)',
    range: [0, 1],
    cap: MAX_UTILISATION,
    toLoad: loadAt,
  },
  jobs: {
    label: 'Running jobs, or a load average',
    formula: 'load = 1 + x',
    range: [0, MAX_LOAD - 1],
    toLoad: (value) => rounded(1 + value),
  },
  relative: {
    label: 'Activity in any unit, such as bytes',
    formula: 'load = 1 + x / mean(x)',
    range: [0, Number.MAX_VALUE],
    toLoad: (value, columnMean) => (columnMean > 0 ? rounded(1 + value / columnMean) : 1),
  },
} satisfies Record<string, Conversion>;

export type ConversionId = keyof typeof CONVERSIONS;

export function looksLikeUtilisation({ name, unit, min, max }: ColumnSummary): boolean {
  return /%|percent|pct|util/i.test(name + unit) && min >= 0 && max <= 100;
}

/** A first offer, which the user sees and can change. */
export function likelyConversion(columns: ColumnSummary[]): ConversionId {
  const within = (low: number, high: number) => columns.every(({ min, max }) => min >= low && max <= high);
  const named = (pattern: RegExp) => columns.every(({ name, unit }) => pattern.test(name + unit));
  if (within(0, 1) && named(/cpu|util/i) && !named(/%|percent|pct/i)) return 'share';
  if (columns.every(looksLikeUtilisation) || (within(0, 100) && named(/cpu/i))) return 'percent';
  if (within(MIN_LOAD, 1000)) return 'load';
  return within(0, 100) ? 'percent' : 'relative';
}
