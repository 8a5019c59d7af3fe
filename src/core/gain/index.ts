import { largest } from '../riccati/matrices.ts';
import { blockDiagonalDesign } from './block-diagonal.ts';
import type { Weights } from './check-weights.ts';
import { coupledDesign } from './coupled.ts';
import { denseGain } from './dense.ts';
import { blocksOf } from './dense-problem.ts';
import { DiagonalGain } from './diagonal.ts';
import type { Gain } from './model.ts';

export { checkWeights, quadraticForm, type Weights } from './check-weights.ts';
export { type Gain, inputMatrix, type Loads, type Model, twice } from './model.ts';

/**
 * The load balancer's LQR, by the cheapest method that the weights allow.
 *
 *   const gain = createGain(checkWeights('paper', machines, { Q, R }));
 *   gain.apply(loads, z, u);      // the request is -u
 *   twice(gain.matrix(loads));    // K
 */
export function createGain(weights: Weights): Gain {
  const { Q, R } = weights;
  if (Q instanceof Float64Array && R instanceof Float64Array) return new DiagonalGain(weights, Q, R);
  const blocks = blocksOf(weights);
  const N = blocks.R.rows;
  if (largest(blocks.cross) > 0) return denseGain(coupledDesign(weights, blocks), N, 1);
  return denseGain(blockDiagonalDesign(weights, blocks), N, Math.ceil(2000 / (20 + N * N)));
}
