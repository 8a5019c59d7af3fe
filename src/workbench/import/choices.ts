import { range, tickStep } from 'd3-array';
import { resizedTo } from '../../core/machine-edits.ts';
import type { Scenario } from '../../labs/lab.ts';
import { looksLikeUtilisation } from '../../scenario/traces/conversions.ts';
import { type Grid, gridBetween } from '../../scenario/traces/resample.ts';
import type { TableSummary } from '../../scenario/traces/summary.ts';
import type { MachineRules, WithMachines } from '../machines/Machines.tsx';
import type { ImportTarget, Trace } from './target.ts';

/** A chosen column, by its place in the table's list of columns, and the machine that it drives. */
export interface Choice {
  column: number;
  machine: number;
}

/** Counted from the table's first row. With no `step`, the finest that fits is used. */
export interface Window {
  from: number;
  to: number;
  step?: number;
}

/** The utilisation columns if some are named so, or else all that vary. */
export function firstChoices({ columns }: TableSummary, { as, maxColumns }: ImportTarget): Choice[] {
  const all = range(columns.length);
  const varying = all.filter((at) => columns[at].min < columns[at].max);
  const utilisations = as === 'loads' ? varying.filter((at) => looksLikeUtilisation(columns[at])) : [];
  const prices = as === 'values' ? varying.filter((at) => /close|price|last/i.test(columns[at].name)) : [];
  // A constant load is still a machine.
  const offered = [utilisations, prices, as === 'values' ? varying : []].find((list) => list.length > 0) ?? all;
  return offered.slice(0, maxColumns).map((column, machine) => ({ column, machine }));
}

/** Adds a column on the first free machine, or removes it. Where only one may be chosen, it replaces the other. */
export function toggled(choices: Choice[], column: number, maxColumns: number): Choice[] {
  if (maxColumns === 1) return [{ column, machine: 0 }];
  if (choices.some((choice) => choice.column === column)) return choices.filter((choice) => choice.column !== column);
  const taken = new Set(choices.map((choice) => choice.machine));
  const machine = range(maxColumns).find((free) => !taken.has(free));
  return machine === undefined ? choices : [...choices, { column, machine }];
}

/** Sends a column to a machine; a column that was there takes this one's old place. */
export function moved(choices: Choice[], { column, machine: from }: Choice, to: number): Choice[] {
  return choices.map((choice) => {
    if (choice.column === column) return { column, machine: to };
    return choice.machine === to ? { ...choice, machine: from } : choice;
  });
}

export function gridFor({ from, to, step }: Window, usualStep: number, maxSamples: number): Grid {
  if (step) return gridBetween(from, to, step);
  const finest = gridBetween(from, to, usualStep);
  if (finest.count <= maxSamples) return finest;
  // Whole rows to a step, in a round number. tickStep rounds to the nearest, so ask for fewer steps than fit.
  return gridBetween(from, to, usualStep * Math.ceil(tickStep(0, finest.count, maxSamples / 1.6)));
}

/** The scenario with each trace as the load of its machine. Other machines keep their loads. */
export function withLoads(
  scenario: Scenario,
  rules: MachineRules<Scenario>,
  choices: Choice[],
  traces: Trace[],
): Scenario {
  const count = Math.max((scenario as WithMachines).machines.length, ...choices.map(({ machine }) => machine + 1));
  const grown = rules.withMachines(scenario, resizedTo(count)) as WithMachines;
  const machines = [...grown.machines];
  choices.forEach(({ machine }, at) => {
    machines[machine] = { ...machines[machine], load: { kind: 'trace', values: traces[at].values } };
  });
  return { ...grown, machines } as WithMachines;
}
