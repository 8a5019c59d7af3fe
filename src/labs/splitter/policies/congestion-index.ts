import { sum } from 'd3-array';
import type { ControllerOf } from '../scenario.ts';
import { equalWeights, weightsFor } from './fox.ts';
import type { Policy } from './policy.ts';

/** w_j ← w_j (1 − gain (c_j − mean c)), from the last period alone. */
export function congestionIndexPolicy(settings: ControllerOf<'congestion-index'>, N: number, R: number): Policy {
  // Kept unrounded, or small weights could never grow.
  let exact: number[] = Array(N).fill(R / N);

  const policy: Policy = {
    weights: equalWeights(N, R),
    update({ blockingRate }) {
      const index = settings.form === 'linear' ? blockingRate : blockingRate.map((b) => Number(b > settings.threshold));
      const meanIndex = sum(index) / N;
      const moved = exact.map((weight, j) => Math.max(1, weight * (1 - settings.gain * (index[j] - meanIndex))));
      const scale = R / sum(moved);
      exact = moved.map((weight) => weight * scale);
      policy.weights = weightsFor(exact, R);
    },
  };
  return policy;
}
