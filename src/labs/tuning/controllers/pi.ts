import type { Loads } from '../../../core/gain/index.ts';
import { columnByColumn } from '../../../core/gain/model.ts';
import type { SettingsOf } from '../scenario.ts';
import { clip, requestRemainder } from './constraints.ts';
import { accumulate, type Controller, newDecision } from './controller.ts';

/** Multiplies a vector, in place, by a matrix that may depend on the loads. */
type Mix = (loads: Loads, vector: Float64Array) => void;

/** u = u(0) - mix (kp e + ki eI) on all machines but the last, clipped as the paper's LQR is. */
function piLaw(kp: number, ki: number, mix: Mix, start: Float64Array): Controller {
  const N = start.length - 1;
  const decision = newDecision(start, N, N);
  const { error, accumulatedError, base, requested } = decision;
  const total = new Float64Array(N);
  const correction = new Float64Array(N);
  base.set(start.subarray(0, N));

  const matrix = (loads: Loads): number[][] =>
    columnByColumn(N, (unit, column) => {
      column.set(unit);
      mix(loads, column);
    });

  return {
    decision,
    law: { matrix, onError: kp, onAccumulated: ki },
    decide(seen) {
      accumulate(seen, decision, total);
      for (let i = 0; i < N; i++) correction[i] = kp * error[i] + ki * accumulatedError[i];
      mix(seen.load, correction);
      for (let i = 0; i < N; i++) requested[i] = base[i] - correction[i];
      requestRemainder(decision);
      clip(decision);
    },
  };
}

/** Gains by hand: each machine answers its own error. */
export function pi({ kp, ki }: SettingsOf<'pi'>, start: Float64Array): Controller {
  return piLaw(kp, ki, () => {}, start);
}

/** The inverse of Eq. 14's G: the change in shares that changes the errors by `change`. */
const undoPlant: Mix = (loads, change) => {
  // Completion times move by the change plus a common shift, which is whatever makes the shares' changes cancel.
  const lastSpeed = 1 / loads[change.length];
  let speed = lastSpeed;
  let excess = 0;
  for (let i = 0; i < change.length; i++) {
    speed += 1 / loads[i];
    excess += change[i] * (1 / loads[i] - lastSpeed);
  }
  for (let i = 0; i < change.length; i++) change[i] = (change[i] - excess / speed) / loads[i];
};

/** With the plant undone, every mode has the polynomial z^2 + (kp - 1) z + ki - kp, whose roots we choose. */
export function polePlacement({ poles }: SettingsOf<'pole-placement'>, start: Float64Array): Controller {
  const sum = poles.kind === 'real' ? poles.first + poles.second : 2 * poles.re;
  const product = poles.kind === 'real' ? poles.first * poles.second : poles.re * poles.re + poles.im * poles.im;
  return piLaw(1 - sum, 1 - sum + product, undoPlant, start);
}
