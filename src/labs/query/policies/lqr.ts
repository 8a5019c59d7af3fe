import type { Gain } from '../../../core/gain/index.ts';
import type { Execution } from '../execution.ts';
import type { ControllerOf } from '../scenario.ts';
import { doubles } from '../vectors.ts';
import type { Policy } from './policy.ts';
import { isResting, LoadGate, leavesDeadBand } from './restraint.ts';

/** One join's feedback loop. It runs on its own proposals, whether or not they are enforced. */
class Loop {
  proposal: number[];
  previous: number[];
  calls = 0;
  hasMoved = false;
  /** Error plus accumulated error, for all machines but the last. */
  private readonly z: Float64Array;
  private readonly control: Float64Array;

  constructor(machines: number) {
    this.proposal = doubles(machines, 1 / machines);
    this.previous = doubles(machines);
    this.z = new Float64Array(machines - 1);
    this.control = new Float64Array(machines - 1);
  }

  update(gain: Gain, b: readonly number[]): void {
    const { z, control, proposal: previous, previous: proposal } = this;
    const last = z.length;
    let meanTime = 0;
    for (let i = 0; i <= last; i++) meanTime += (b[i] * previous[i]) / b.length;
    for (let i = 0; i < last; i++) z[i] += b[i] * previous[i] - meanTime;
    gain.apply(b, z, control);

    let given = 0;
    for (let i = 0; i < last; i++) {
      proposal[i] = Math.min(1, Math.max(0, -control[i]));
      given += proposal[i];
    }
    if (given > 1) for (let i = 0; i < last; i++) proposal[i] /= given;
    proposal[last] = Math.max(0, 1 - given);
    this.proposal = proposal;
    this.previous = previous;
    this.calls++;
  }
}

/** The paper's controller, one for each join. */
export function lqr(query: Execution, settings: ControllerOf<'lqr'>, gain: Gain): Policy {
  const P = query.plan.machines;
  const gate = new LoadGate(P, settings.gate);
  const loops = query.joins.map(() => new Loop(P));
  const reading = settings.deadBandReading;
  return {
    pace: gain.pace,
    observe: (load) => gate.observe(load),
    proposal: (join) => loops[join.index].proposal,
    decide(join) {
      const loop = loops[join.index];
      loop.update(gain, gate.shares);
      if (loop.calls <= settings.settling || !gate.open) return;
      if (reading === 'enforced-hold-off' && isResting(join, query)) return;
      const successive = reading === 'successive-always' || (reading === 'successive' && loop.hasMoved);
      if (!leavesDeadBand(loop.proposal, successive ? loop.previous : join.allocation, settings.deadBand)) return;
      loop.hasMoved = true;
      return loop.proposal;
    },
  };
}
