import { mean, range } from 'd3-array';
import { isFullMatrix, type StateWeight, type Weight } from './weights.ts';

const tidy = (value: number, digits: number): number => Number(value.toPrecision(digits));

export function diagonalOf(weight: Weight, size: number): number[] {
  if (typeof weight === 'number') return new Array(size).fill(weight);
  return weight.map((entry, index) => (typeof entry === 'number' ? entry : entry[index]));
}

/** One number for a weight of any form: its mean diagonal entry. */
export function levelOf(weight: Weight): number {
  return typeof weight === 'number' ? weight : tidy(mean(diagonalOf(weight, 0)) ?? 0, 6);
}

/** The weight scaled as a whole to a new level, so that a slider keeps a matrix's proportions. */
export function withLevel(weight: Weight, level: number): Weight {
  const factor = level / (mean(diagonalOf(weight, 1)) ?? 0);
  if (typeof weight === 'number' || !Number.isFinite(factor)) return level;
  const scale = (entry: number) => tidy(entry * factor, 15);
  return weight.map((entry) => (typeof entry === 'number' ? scale(entry) : entry.map(scale))) as Weight;
}

/**
 * The weight for a new list of inputs, made of `blocks` groups of `inputs` rows. Each entry of `kept` is an old input;
 * one past the end is new, and gets its group's mean weight and no coupling, so definiteness is kept.
 */
export function keepInputs<W extends StateWeight>(weight: W, inputs: number, kept: number[], blocks = 1): W {
  if (!Array.isArray(weight)) return weight;
  const old = diagonalOf(weight, 0);
  const rows = range(blocks).flatMap((block) => {
    const usual = levelOf(old.slice(block * inputs, (block + 1) * inputs));
    return kept.map((input) => (input < inputs ? { from: block * inputs + input } : { usual }));
  });
  const diagonal = rows.map(({ from, usual }) => usual ?? old[from]);
  if (!isFullMatrix(weight)) return diagonal as W;
  const between = (a?: number, b?: number) => (a === undefined || b === undefined ? 0 : weight[a][b]);
  return rows.map((row, i) => rows.map((column, j) => (i === j ? diagonal[i] : between(row.from, column.from)))) as W;
}
