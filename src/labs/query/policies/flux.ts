import type { Execution } from '../execution.ts';
import type { ControllerOf } from '../scenario.ts';
import { balancedSplit, doubles } from '../vectors.ts';
import type { Policy } from './policy.ts';
import { isResting, LoadGate, leavesDeadBand } from './restraint.ts';

/** Jumps to the split that suits this instant's load. Under replication, senders keep a copy of a finished table. */
export function flux(query: Execution, settings: ControllerOf<'flux' | 'replication'>): Policy {
  const gate = new LoadGate(query.plan.machines, settings.gate);
  const proposal = doubles(query.plan.machines);
  return {
    observe: (load) => gate.observe(load),
    decide(join) {
      const built = join.index < query.phaseIndex;
      if (settings.kind === 'replication' && built) join.copied ??= join.allocation.slice();
      if (!gate.open || isResting(join, query)) return;
      balancedSplit(gate.shares, proposal);
      return leavesDeadBand(proposal, join.allocation, settings.deadBand) ? proposal : undefined;
    },
  };
}
