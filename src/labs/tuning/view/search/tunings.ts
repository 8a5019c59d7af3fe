import { bisectCenter, least, range } from 'd3-array';
import { levelOf, withLevel } from '../../../../core/weight-edits.ts';
import type { StateWeight, Weight } from '../../../../core/weights.ts';
import type { TuningMetrics } from '../../result.ts';
import type { LqrSettings, TuningScenario } from '../../scenario.ts';

export type LqrScenario = TuningScenario & { controller: LqrSettings };

export const CELLS = 64;

/** Values evenly spaced in their logarithm, to two figures so that a click gives a number one can say. */
function logSpaced(lowest: number, highest: number): number[] {
  return range(CELLS).map((cell) =>
    Number((10 ** (lowest + ((highest - lowest) * cell) / (CELLS - 1))).toPrecision(2)),
  );
}

export const R_VALUES = logSpaced(-3, 4);
export const RATIOS = logSpaced(-3, 3);

/** The cell whose value is nearest on a log scale. */
export const cellOf = (values: number[], value: number): number => bisectCenter(values.map(Math.log), Math.log(value));

export function withWeights(scenario: LqrScenario, weights: { Q?: StateWeight; R?: Weight }): LqrScenario {
  return { ...scenario, controller: { ...scenario.controller, ...weights } as LqrSettings };
}

export function withR(scenario: LqrScenario, level: number): LqrScenario {
  return withWeights(scenario, { R: withLevel(scenario.controller.R, level) });
}

/** The scenario less the level of R, so that a map need not be redrawn when R moves. */
export function apartFromR(scenario: LqrScenario): LqrScenario {
  const R = JSON.parse(
    JSON.stringify(withLevel(scenario.controller.R, 1), (_, entry) =>
      typeof entry === 'number' ? Number(entry.toPrecision(10)) : entry,
    ),
  );
  return withWeights(scenario, { R });
}

function errorWeight({ controller: { Q } }: LqrScenario): number {
  return (typeof Q === 'number' || Array.isArray(Q) ? levelOf(Q) : Q.error) || 1;
}

/** What the heat map varies upward: accumulated error's weight over error's, or Q itself where it is in one piece. */
export function ratioOf({ controller: { kind, Q } }: LqrScenario): number {
  if (typeof Q !== 'number' && !Array.isArray(Q)) return Q.integral / (Q.error || 1);
  return kind === 'lqr-incremental' ? levelOf(Q) : 1;
}

export function withRatio(scenario: LqrScenario, ratio: number): LqrScenario {
  if (scenario.controller.kind === 'lqr-incremental') return withWeights(scenario, { Q: ratio });
  const error = errorWeight(scenario);
  return withWeights(scenario, { Q: { error, integral: Number((error * ratio).toPrecision(6)) } });
}

/** Every cell, coarse grids first, so that the map sharpens as it fills. */
export const CELL_ORDER: { column: number; row: number }[] = range(CELLS * CELLS)
  .map((index) => ({ column: index % CELLS, row: Math.floor(index / CELLS) }))
  .sort((a, b) => coarseness(b) - coarseness(a));

/** The spacing of the coarsest grid that holds a cell. */
function coarseness({ column, row }: { column: number; row: number }): number {
  const bits = column | row | 16;
  return bits & -bits;
}

const POSITIONS = new Map(CELL_ORDER.map(({ column, row }, position) => [row * CELLS + column, position]));

/** A cell's outcome, or that of the coarser cell that stands in for it until it arrives. */
export function outcomeAt<T>(values: (T | undefined)[], column: number, row: number, complete: boolean): T | undefined {
  for (const spacing of complete ? [1] : [1, 2, 4, 8, 16]) {
    const value = values[POSITIONS.get((row - (row % spacing)) * CELLS + column - (column % spacing)) as number];
    if (value) return value;
  }
  return undefined;
}

interface Goal {
  label: string;
  /** Lower is better; undefined rules a tuning out. */
  score(metrics: TuningMetrics): number | undefined;
}

/** Ties in whole steps go to the better balance. */
const settling = ({ settlingTime, meanImbalance }: TuningMetrics) =>
  settlingTime === null ? undefined : settlingTime + meanImbalance / (1 + meanImbalance);

export const GOALS: Record<string, Goal> = {
  total: { label: 'Least total time (Eq. 1)', score: (metrics) => metrics.totalTime },
  fast: { label: 'Settle soonest', score: settling },
  calm: {
    label: 'Settle soonest, never ringing',
    score: (metrics) => (metrics.verdict === 'settles' ? settling(metrics) : undefined),
  },
  even: { label: 'Least imbalance', score: (metrics) => metrics.meanImbalance },
  still: {
    label: 'Move least, balanced half the time',
    score: (metrics) => (metrics.timeBalanced >= 0.5 ? metrics.workMoved : undefined),
  },
};

/** The position of the best tuning for a goal. One whose shares do not sum to 1 wins only by losing work, so it is out. */
export function bestFor(goal: Goal, values: (TuningMetrics | undefined)[]): number | undefined {
  const scores = values.map((metrics) => (metrics && metrics.sumNotOneSteps === 0 ? goal.score(metrics) : undefined));
  return least(
    range(scores.length).filter((position) => scores[position] !== undefined),
    (position) => scores[position],
  );
}

/** Bryson's rule: weigh each quantity by one over the square of the most that can be tolerated. */
export function brysonWeight(tolerance: number): number {
  return Number((1 / (tolerance * tolerance)).toPrecision(6));
}
