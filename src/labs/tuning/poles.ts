import { range } from 'd3-array';
import { EigenvalueDecomposition, Matrix, SingularValueDecomposition } from 'ml-matrix';
import { toMatrix } from '../../core/gain/check-weights.ts';
import { createGain, inputMatrix, type Loads, type Model, type Weights } from '../../core/gain/index.ts';
import { centering, watchesAll, zeroSumBasis } from '../../core/gain/model.ts';
import type { Job } from '../../core/job.ts';
import { pow } from '../../core/pow.ts';
import type { LinearLaw } from './controllers/controller.ts';
import { replay } from './inspect.ts';
import type { Pole, PoleMap, PoleSet, StepQuery } from './result.ts';

/** R's path runs from 1e-3 to 1e4, with eight points a decade. */
const PATH_EXPONENTS = range(-24, 33).map((point) => point / 8);
const ORIGIN: Pole = { re: 0, im: 0 };
const ONE: Pole = { re: 1, im: 0 };

function eigenvalues(M: Matrix): Pole[] {
  const { realEigenvalues, imaginaryEigenvalues } = new EigenvalueDecomposition(M);
  return realEigenvalues.map((re, i) => ({ re, im: imaginaryEigenvalues[i] }));
}

/** The eigenvalues of GK: the share of each mode's error that a step corrects. Only errors that can occur count. */
function modeGains(model: Model, loads: Loads, K: number[][]): Pole[] {
  const GK = inputMatrix(model, loads).mmul(new Matrix(K));
  const P = loads.length;
  return eigenvalues(watchesAll(model) ? GK.mmul(zeroSumBasis(P)).removeRow(P - 1) : GK);
}

/** The roots of z^(delay+1) (z - 1) + gain (kp z + ki - kp). A complex gain gives its conjugate's roots too. */
function modePoles(gain: Pole, { onError: kp, onAccumulated }: Omit<LinearLaw, 'matrix'>, delay: number): Pole[] {
  const ki = onAccumulated ?? kp;
  // With kp = ki one root is exactly 0, and it belongs to a state only if the controller keeps an eI.
  const feedback = kp === ki ? [kp] : [ki - kp, kp];
  const degree = delay + feedback.length;
  // In the companion matrix, a complex number is a 2 x 2 block.
  const { re, im } = gain;
  const block = new Matrix(
    im === 0
      ? [[re]]
      : [
          [re, -im],
          [im, re],
        ],
  );
  const width = block.rows;
  const companion = new Matrix(degree * width, degree * width);
  const lastRow = companion.rows - width;
  for (const [power, factor] of feedback.entries()) {
    companion.setSubMatrix(Matrix.mul(block, -factor), lastRow, power * width);
  }
  for (let i = 0; i < companion.rows; i++) {
    const column = i < lastRow ? i + width : i;
    companion.set(i, column, companion.get(i, column) + 1);
  }
  const atOrigin = onAccumulated === kp ? width : 0;
  return [...eigenvalues(companion), ...range(atOrigin).map(() => ORIGIN)];
}

function loopPoles(gains: Pole[], law: LinearLaw, delay: number): Pole[] {
  return gains
    .filter(({ im }) => im >= 0)
    .flatMap((gain) => modePoles(gain, law, delay))
    .sort((a, b) => b.re - a.re || b.im - a.im);
}

/** The rank of [B, AB, ...], which is [G 0 0 ...; 0 G G ...]. Loads only scale G's columns, so they are left out. */
function controllability(model: Model, loads: Loads): PoleMap['controllability'] {
  if (model === 'incremental') return null;
  const N = watchesAll(model) ? loads.length : loads.length - 1;
  const G = centering(loads.length).subMatrix(0, N - 1, 0, N - 1);
  const rank = new SingularValueDecomposition(G).diagonal.filter((value) => value > 1e-9).length;
  return { rank: 2 * rank, states: 2 * N, stuck: range(N - rank).flatMap(() => [ONE, ORIGIN]) };
}

function withMeanR(weights: Weights, mean: number): Weights {
  const { R, size } = weights;
  const scale = (mean * size) / toMatrix(R).trace();
  return { ...weights, R: R instanceof Matrix ? Matrix.mul(R, scale) : R.map((entry) => entry * scale) };
}

/** The poles at one step, as if its loads and gain lasted and nothing were clipped. */
export function* poles(query: StepQuery): Job<PoleMap | null> {
  const loop = yield* replay(query);
  const { law, weights } = loop.controller;
  if (!law) return null;
  const { controller, plant } = query.scenario;
  const designLoads = loop.designLoads();
  const model = weights?.model ?? 'exact';
  const control = weights ? controllability(model, designLoads) : null;

  const polesFor = (K: number[][]): PoleSet => {
    const under = (plantModel: Model, loads: Loads, delay: number): Pole[] =>
      loopPoles(modeGains(plantModel, loads, K), law, delay);
    return {
      design: controller.kind === 'pi' ? [] : [...(control?.stuck ?? []), ...under(model, designLoads, 0)],
      real: model === 'normalized' ? [] : under(model === 'paper' ? 'exact' : model, loop.load, plant.delay),
    };
  };

  const map: PoleMap = { ...polesFor(law.matrix(designLoads)), path: [], controllability: control };
  if (!weights) return map;
  for (const [point, exponent] of PATH_EXPONENTS.entries()) {
    yield { done: point / PATH_EXPONENTS.length, partial: () => ({ ...map, path: [...map.path] }) };
    const R = pow(10, exponent);
    map.path.push({ R, ...polesFor(createGain(withMeanR(weights, R)).matrix(designLoads)) });
  }
  return map;
}
