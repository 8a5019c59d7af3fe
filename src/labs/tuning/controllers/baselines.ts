// Controllers without feedback: they look at the loads, or at nothing.
import type { SettingsOf } from '../scenario.ts';
import { type Controller, type Decision, largestChange, newDecision } from './controller.ts';

function shareBySpeed(loads: Float64Array, { requested, constrained }: Decision): void {
  let speed = 0;
  for (let i = 0; i < loads.length; i++) speed += 1 / loads[i];
  for (let i = 0; i < loads.length; i++) requested[i] = constrained[i] = 1 / loads[i] / speed;
}

export function proportional(start: Float64Array): Controller {
  const decision = newDecision(start);
  return { decision, decide: (seen) => shareBySpeed(seen.load, decision) };
}

/** Shares by speed, but only for a large enough change, and only once the last move has been paid for. */
export function flux({ threshold }: SettingsOf<'flux'>, start: Float64Array, movePrice: number): Controller {
  const decision = newDecision(start);
  let freeFrom = 0;
  return {
    decision,
    decide(seen, shares, step) {
      shareBySpeed(seen.load, decision);
      const change = largestChange(shares, decision.constrained);
      decision.held = change < threshold ? 'dead-band' : step < freeFrom ? 'paying-off' : null;
      if (!decision.held) freeFrom = step + movePrice * change;
    },
  };
}

export function none(start: Float64Array): Controller {
  return { decision: { ...newDecision(start), held: 'no-control' }, decide() {} };
}
