import { bisectLeft, bisectRight, sum } from 'd3-array';
import type { ControllerOf } from '../scenario.ts';
import { cluster, signature } from './clusters.ts';
import { monotoneFit, pool } from './curve.ts';
import { equalWeights, weightsForCurves } from './fox.ts';
import type { Curve, Policy, Reading } from './policy.ts';

/** How far a stored rate moves toward a new measurement at the same weight. */
const SMOOTHING = 0.5;

function remember({ weights, rates }: Curve, weight: number, rate: number): void {
  const index = bisectLeft(weights, weight);
  if (weights[index] === weight) {
    rates[index] += SMOOTHING * (rate - rates[index]);
  } else {
    weights.splice(index, 0, weight);
    rates.splice(index, 0, rate);
  }
}

/** Bad news about larger weights fades, so that they are tried again. */
function fadeAbove({ weights, rates }: Curve, weight: number, decay: number): void {
  for (let index = bisectRight(weights, weight); index < rates.length; index++) rates[index] *= 1 - decay;
}

/** The source's method: learn each connection's blocking rate F_j as a function of its weight, then minimise max F_j. */
export function blockingRatePolicy(settings: ControllerOf<'blocking-rate'>, N: number, R: number): Policy {
  const blank = () => Array.from({ length: N }, (): Curve => ({ weights: [], rates: [] }));
  let histories = blank();
  let curves = blank();

  function learn({ blockingRate }: Reading): void {
    if (!settings.history) histories = blank();
    const awake = 1 - sum(blockingRate);
    histories.forEach((history, j) => {
      const weight = policy.weights[j];
      // While the splitter slept on others, j was not fed, so its zero vouches only for a smaller weight.
      const discounted = settings.discountZeros && blockingRate[j] === 0;
      remember(history, discounted ? Math.max(1, Math.floor(weight * awake)) : weight, blockingRate[j]);
      fadeAbove(history, weight, settings.exploration / N);
    });
  }

  function fitCurve({ weights, rates, counts }: Curve & { counts?: number[] }): Curve {
    return { weights: [...weights], rates: settings.monotone ? monotoneFit(rates, counts) : [...rates] };
  }

  function shareWithinClusters(): void {
    const signatures = curves.map((curve) => signature(curve, R));
    const clusters = Array<number>(N);
    for (const members of cluster(signatures, settings.clusterCut)) {
      const shared = fitCurve(pool(members.map((j) => histories[j])));
      for (const j of members) {
        curves[j] = shared;
        clusters[j] = members[0];
      }
    }
    policy.clusters = clusters;
  }

  const policy: Policy = {
    weights: equalWeights(N, R),
    update(reading) {
      learn(reading);
      curves = histories.map(fitCurve);
      if (settings.clustering) shareWithinClusters();
      policy.weights = weightsForCurves(curves, policy.weights, settings.growth, R);
    },
    beliefs: () => ({ points: histories, curves }),
  };
  return policy;
}
