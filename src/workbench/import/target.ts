import type { LabId, Scenario } from '../../labs/lab.ts';
import type { MachineRules } from '../machines/Machines.tsx';

/** Evenly spaced. The traces of one import are of equal length. */
export interface Trace {
  name: string;
  values: number[];
}

/** What a lab wants from a table, and how that becomes its scenario. */
export interface ImportTarget<S = Scenario> {
  /** `loads` are converted and averaged over each step. `values` are scaled, and held from row to row. */
  as: 'loads' | 'values';
  maxColumns: number;
  maxSamples: number;
  /** A limit on machines x samples. */
  maxValues?: number;
  /** With these, the user maps columns to machines, and `toScenario` gets a scenario whose loads are already set. */
  rules?: MachineRules<S>;
  /** `stepSeconds` is null if the table does not say how far apart its rows are. */
  toScenario(scenario: S, traces: Trace[], stepSeconds: number | null): unknown;
}

/** Each lab's target, left here by its button for the panel, which takes the lab's place on the page. */
export const targets = new Map<LabId, ImportTarget>();
