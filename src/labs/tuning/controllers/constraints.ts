// Ways to turn a request into shares. Each reads `requested`, and writes `constrained` and `clipped`.
import { projectOntoSimplex } from '../../../core/simplex.ts';
import type { Decision } from './controller.ts';

/** A request that is outside 0 to 1 by no more than this is rounding error, and is not marked. */
const SLACK = 1e-12;

function markClipped(decision: Decision): void {
  const { requested } = decision;
  decision.clipped = false;
  for (let i = 0; i < requested.length; i++) if (requested[i] < -SLACK) decision.clipped = true;
}

/** Eq. 8: the last machine is asked to take what the others leave. */
export function requestRemainder({ requested }: Decision): void {
  const last = requested.length - 1;
  let remainder = 1;
  for (let i = 0; i < last; i++) remainder -= requested[i];
  requested[last] = remainder;
}

/** The paper's hard limits (section 4.2). Each share is cut by itself, so their total may pass 1. */
export function clip(decision: Decision): void {
  const { requested, constrained } = decision;
  const last = requested.length - 1;
  let remainder = 1;
  for (let i = 0; i < last; i++) {
    constrained[i] = Math.min(1, Math.max(0, requested[i]));
    remainder -= constrained[i];
  }
  constrained[last] = Math.max(0, remainder);
  markClipped(decision);
}

export function project(decision: Decision): void {
  decision.constrained.set(decision.requested);
  projectOntoSimplex(decision.constrained);
  markClipped(decision);
}

/** Eq. 7. If no machine is asked to do anything, the shares stay as they are. */
export function normalize(decision: Decision, shares: Float64Array): void {
  const { requested, constrained } = decision;
  let total = 0;
  for (let i = 0; i < requested.length; i++) total += Math.max(0, requested[i]);
  decision.held = total < SLACK ? 'no-positive-request' : null;
  for (let i = 0; i < requested.length; i++) {
    constrained[i] = decision.held ? shares[i] : Math.max(0, requested[i]) / total;
  }
  markClipped(decision);
}
