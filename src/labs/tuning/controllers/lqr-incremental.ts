import { checkWeights, createGain } from '../../../core/gain/index.ts';
import type { SettingsOf } from '../scenario.ts';
import { project } from './constraints.ts';
import { type Controller, newDecision } from './controller.ts';

/** u <- project(u - Ke). The input is the move itself, so R prices moving, and there is no kick or windup. */
export function lqrIncremental(settings: SettingsOf<'lqr-incremental'>, start: Float64Array): Controller {
  const P = start.length;
  const weights = checkWeights('incremental', P, settings);
  const gain = createGain(weights);
  const decision = newDecision(start, P);
  const { error, base, requested } = decision;

  return {
    decision,
    weights,
    pace: gain.pace,
    law: { matrix: (loads) => gain.matrix(loads), onError: 1, onAccumulated: null },
    decide(seen, shares) {
      for (let i = 0; i < P; i++) error[i] = seen.completionTime[i] - seen.mean;
      gain.apply(seen.load, error, requested);
      for (let i = 0; i < P; i++) {
        base[i] = shares[i];
        requested[i] = shares[i] - requested[i];
      }
      project(decision);
    },
  };
}
