import { checkWeights, createGain } from '../../../core/gain/index.ts';
import type { SettingsOf } from '../scenario.ts';
import { normalize } from './constraints.ts';
import { accumulate, type Controller, newDecision } from './controller.ts';

/** The paper's first proposal (Eq. 7): u = -K [e; eI] on all machines, scaled to sum to 1. */
export function lqrNormalized(settings: SettingsOf<'lqr-normalized'>, start: Float64Array): Controller {
  const P = start.length;
  const weights = checkWeights('normalized', P, settings);
  const gain = createGain(weights);
  const decision = newDecision(start, P, P);
  const { requested } = decision;
  const z = new Float64Array(P);

  return {
    decision,
    weights,
    pace: gain.pace,
    law: { matrix: (loads) => gain.matrix(loads), onError: 1, onAccumulated: 1 },
    decide(seen, shares) {
      accumulate(seen, decision, z);
      gain.apply(seen.load, z, requested);
      for (let i = 0; i < P; i++) requested[i] = -requested[i];
      normalize(decision, shares);
    },
  };
}
