import { dlqr } from '../../../core/riccati/dlqr.ts';
import { RiccatiError } from '../../../core/riccati/error.ts';
import type { ArxModel } from '../result.ts';
import { type ControllerOf, MAX_TTR } from '../scenario.ts';
import type { ControlLaw } from './identify.ts';
import type { RunLog } from './poller.ts';

const Q = [
  [1, 0],
  [0, 1],
];

/** The gain for the observer form x = (y(k), a2 y(k-1) + b2 u(k)). Null when no gain can stabilize the model. */
export function lqrGain({ a1, a2, b1, b2 }: ArxModel, R: number): number[] | null {
  const A = [
    [a1, 1],
    [a2, 0],
  ];
  try {
    return dlqr(A, [[b1], [b2]], Q, [[R]]).K[0];
  } catch (error) {
    // Q = I and R > 0 always pass, so a refusal can only be about the model.
    if (error instanceof RiccatiError) return null;
    throw error;
  }
}

/** u = |Kx| or u = -Kx, where u is the TTR or its reciprocal. */
export function lqrLaw(settings: ControllerOf<'lqr'>, { polls }: RunLog): ControlLaw {
  const input = settings.input === 'ttr' ? (ttr: number) => ttr : (ttr: number) => 1 / ttr;
  let design: { model: ArxModel; K: number[] };

  return {
    input,
    withOffset: false,
    adopt(model) {
      const K = lqrGain(model, settings.R);
      if (!K) return 'not-stabilizable';
      design = { model, K };
      return K;
    },
    next(k) {
      const { model, K } = design;
      const Kx = K[0] * polls.y[k] + K[1] * (model.a2 * polls.y[k - 1] + model.b2 * input(polls.ttr[k]));
      const u = settings.law === 'magnitude' ? Math.abs(Kx) : -Kx;
      if (settings.input === 'ttr') return u;
      // A polling rate of zero or less means "do not poll": longer than any cap.
      return 1 / Math.max(u, 0.5 / MAX_TTR);
    },
  };
}
