import { checkWeights, createGain, type Loads } from '../../../core/gain/index.ts';
import type { SettingsOf } from '../scenario.ts';
import { clip, project, requestRemainder } from './constraints.ts';
import { accumulate, type Controller, largestChange, newDecision } from './controller.ts';

/** The paper's controller (Eq. 8): u = -K [e; eI] on all machines but the last, which takes the remainder. */
export function lqr(settings: SettingsOf<'lqr'>, start: Float64Array): Controller {
  const N = start.length - 1;
  const weights = checkWeights(settings.exactModel ? 'exact' : 'paper', start.length, settings);
  const gain = createGain(weights);
  const decision = newDecision(start, N, N);
  const z = new Float64Array(N);
  const effort = new Float64Array(N);
  let started = false;

  /** Sets the accumulated error to the value that asks for just these shares. */
  function restartFrom(shares: Float64Array, loads: Loads): void {
    for (let i = 0; i < N; i++) effort[i] = -shares[i];
    gain.invert(loads, effort, z);
  }

  return {
    decision,
    weights,
    frozenLoads: undefined,
    pace: gain.pace,
    law: { matrix: (loads) => gain.matrix(loads), onError: 1, onAccumulated: 1 },
    decide(seen, shares, step) {
      if (!started && settings.smoothStart) restartFrom(shares, seen.load);
      if (!started && settings.frozenGain) this.frozenLoads = seen.load.slice();
      started = true;
      const loads = this.frozenLoads ?? seen.load;
      accumulate(seen, decision, z);
      gain.apply(loads, z, effort);
      for (let i = 0; i < N; i++) decision.requested[i] = -effort[i];
      requestRemainder(decision);
      if (settings.projection) project(decision);
      else clip(decision);
      if (settings.antiWindup && decision.clipped) restartFrom(decision.constrained, loads);

      if (step < settings.settling) decision.held = 'settling';
      else decision.held = largestChange(shares, decision.constrained) < settings.deadBand ? 'dead-band' : null;
    },
  };
}
