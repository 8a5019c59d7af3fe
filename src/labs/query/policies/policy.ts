import type { Execution } from '../execution.ts';
import type { Join } from '../join.ts';

/** Balances one execution. It sees each step's load only after that step has run. */
export interface Policy {
  /** Roughly how many steps fit in a millisecond, for a policy that is slower than the simulator. */
  pace?: number;
  /** Called after every step, also while state moves. */
  observe?(load: readonly number[]): void;
  /** Called for each join at work, whenever a move may start. Returns the allocation to move to, if any. */
  decide?(join: Join): ArrayLike<number> | undefined;
  /** What the policy last wished for, where that can differ from what it enforces. */
  proposal?(join: Join): ArrayLike<number>;
}

export type PolicyFactory = (query: Execution) => Policy;
