import type { LabId } from '../labs/lab.ts';

/** One job, to be run on each input, a JSON value, in turn. `job` is a name in shared-jobs.ts or in the lab's `jobs`. */
export interface Order {
  lab: LabId;
  job: string;
  inputs: unknown[];
}

/** Why something was refused, and the path of the field to fix ('' if there is none). */
export interface Fault {
  path: string;
  reason: string;
}

export type Outcome<T = unknown> = { value: T; fault?: undefined } | { value?: undefined; fault: Fault };

/** What one slice of work produced. */
export interface Slice {
  /** The inputs that were finished in this slice. */
  outcomes: Outcome[];
  /** How far the next unfinished input has got, 0 to 1. */
  done: number;
  partial?: unknown;
}

/** The page asks for one short slice at a time, so cancelling is just not asking again. */
export interface WorkerApi {
  begin(order: Order): Promise<Slice>;
  resume(wantPartial: boolean): Slice;
}
