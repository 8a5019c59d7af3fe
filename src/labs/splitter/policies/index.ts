import { type SplitterScenario, workerCount } from '../scenario.ts';
import { blockingRatePolicy } from './blocking-rate.ts';
import { congestionIndexPolicy } from './congestion-index.ts';
import { equalWeights, weightsFor } from './fox.ts';
import type { Policy } from './policy.ts';
import { waitLengthPolicy } from './wait-length.ts';

function fixedPolicy(share: number, N: number, R: number): Policy {
  const first = Math.min(Math.max(1, Math.round(share * R)), R - (N - 1));
  return { weights: [first, ...equalWeights(N - 1, R - first)] };
}

function oraclePolicy(startingSpeeds: number[], R: number): Policy {
  const policy: Policy = {
    weights: weightsFor(startingSpeeds, R),
    update(_, trueSpeeds) {
      policy.weights = weightsFor(trueSpeeds, R);
    },
  };
  return policy;
}

export function createPolicy(scenario: SplitterScenario, startingSpeeds: number[]): Policy {
  const { controller, totalWeight: R } = scenario;
  const N = workerCount(scenario);
  switch (controller.kind) {
    // Rerouting acts on single tuples, so the plant does it.
    case 'reroute':
    case 'round-robin':
      return { weights: Array(N).fill(1) };
    case 'fixed':
      return fixedPolicy(controller.share, N, R);
    case 'congestion-index':
      return congestionIndexPolicy(controller, N, R);
    case 'blocking-rate':
      return blockingRatePolicy(controller, N, R);
    case 'wait-length':
      return waitLengthPolicy(controller, scenario);
    case 'oracle':
      return oraclePolicy(startingSpeeds, R);
  }
}
