import { largest } from '../riccati/matrices.ts';
import { blockDiagonalMethod } from './block-diagonal.ts';
import type { Weights } from './check-weights.ts';
import { coupledMethod } from './coupled.ts';
import { blocksOf } from './dense-problem.ts';
import { DiagonalMethod } from './diagonal.ts';
import { Gain } from './gain.ts';
import type { Method } from './model.ts';
import { UniformMethod } from './uniform.ts';

export { checkWeights, quadraticForm, type Weights } from './check-weights.ts';
export type { Gain } from './gain.ts';
export { inputMatrix, type Loads, type Model } from './model.ts';

function chooseMethod(weights: Weights): Method {
  const { Q, R } = weights;
  if (Q instanceof Float64Array && R instanceof Float64Array)
    return UniformMethod.suits(weights, Q) ? new UniformMethod(weights, Q, R) : new DiagonalMethod(weights, Q, R);
  const blocks = blocksOf(weights);
  return largest(blocks.cross) > 0 ? coupledMethod(weights, blocks) : blockDiagonalMethod(weights, blocks);
}

/**
 * The load balancer's LQR, by the cheapest method that the weights allow.
 *
 *   const gain = createGain(checkWeights('paper', machines, { Q, R }));
 *   gain.apply(loads, z, u);      // the request is -u
 *   gain.matrix(loads);           // Kz, where K = [Kz, Kz]
 */
export function createGain(weights: Weights): Gain {
  return new Gain(chooseMethod(weights), weights.machines, weights.size);
}
