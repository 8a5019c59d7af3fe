import { range } from 'd3-array';
import type { Machine } from './load-schema.ts';

// A change to the list of machines is written as the old index of each machine in the new list.
// An index past the old end is a new machine.

export const resizedTo = (count: number): number[] => range(count);

export const without = (index: number, count: number): number[] => range(count).toSpliced(index, 1);

/** A new machine is unloaded. */
export function keepMachines(machines: Machine[], kept: number[]): Machine[] {
  return kept.map((index) => machines[index] ?? { load: { kind: 'constant', level: 1 } });
}
