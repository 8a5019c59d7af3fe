import type * as z from 'zod/mini';
import { type Job, mapJob } from '../core/job.ts';

export const LAB_IDS = ['tuning', 'query', 'splitter', 'polling', 'federation', 'diffusion'] as const;
export type LabId = (typeof LAB_IDS)[number];

/** The whole input of a run: plain JSON, with every default filled in. */
export interface Scenario {
  version: 1;
  lab: LabId;
  seed: number;
}

/** `null` stands for a figure that does not exist, such as the settling time of a run that never settles. */
export type Metrics = Record<string, number | string | boolean | null>;

/** Plain data and typed arrays, so that it can leave a worker. */
export interface Result {
  metrics: Metrics;
}

export interface MetricInfo {
  label: string;
  /** One sentence that defines it. */
  meaning: string;
  /** `share` shows 0.25 as 25%. Anything else is written after the number. */
  unit?: string;
  better?: 'lower' | 'higher';
  /** The word for `null`, such as "never". */
  absent?: string;
}

export interface Preset<S> {
  title: string;
  /** What to notice, in one line. */
  notice: string;
  /** What we assumed where the source is silent. */
  assumed?: string;
  /** The tab that shows its point, if not the one that is open. */
  tab?: string;
  scenario: S;
}

/** A result for CSV and screen readers. Columns are views of the result where they can be, not copies. */
export type Table = { name: string; values: ArrayLike<number | string | null> }[];

/** The light half of a lab, which the page loads too. It must not import the simulation. */
export interface LabSpec<S extends Scenario = Scenario> {
  id: S['lab'];
  schema: z.ZodMiniType<S>;
  presets: Record<string, Preset<S>>;
  metrics: Record<string, MetricInfo>;
}

/** A lab as workers, the command line and the package see it. Faults a user can fix are thrown as FieldErrors. */
export interface Lab<S extends Scenario = Scenario, R extends Result = Result> extends LabSpec<S> {
  run(scenario: S): Job<R>;
  /** The same metrics as `run`, where sweeps and marking can get them for less. */
  measure?(scenario: S): Job<Metrics>;
  table(result: R): Table;
  /** Further work that this lab's views ask of a worker, by name. */
  jobs?: Record<string, (input: never) => Job<unknown>>;
}

/** A scenario's metrics, by the lab's cheapest route. */
export function measure(lab: Lab, scenario: Scenario): Job<Metrics> {
  return lab.measure?.(scenario) ?? mapJob(lab.run(scenario), (result) => result.metrics);
}
