import { isStable, ultimateGain } from '../arx.ts';
import type { ControllerOf } from '../scenario.ts';
import type { ControlLaw } from './identify.ts';
import { limit, type RunLog } from './poller.ts';

/** TTR = -K y (positional) or TTR += -K y (incremental, which is really integral action). */
export function proportionalLaw(settings: ControllerOf<'proportional'>, log: RunLog): ControlLaw {
  const { polls } = log;
  let K = 0;
  let violationsInARow = 0;
  // Kept fractional: rounded, a small gain would stick at one TTR, and no model can be fitted to a constant input.
  let level: number | undefined;

  function detune(isViolation: boolean): void {
    violationsInARow = isViolation ? violationsInARow + 1 : 0;
    if (violationsInARow < settings.detuneAfter) return;
    K *= settings.detuneFactor;
    violationsInARow = 0;
    log.detunings++;
  }

  return {
    input: (ttr) => ttr,
    withOffset: true,
    adopt(model) {
      if (!isStable(model)) return 'unstable';
      if (!(model.b1 + model.b2 > 0)) return 'wrong-sign';
      K = settings.tuning === 'manual' ? settings.K : ultimateGain(model) / 2;
      return [K];
    },
    next(k, cap) {
      const base = settings.form === 'incremental' ? (level ?? polls.ttr[k]) : 0;
      const request = base - K * polls.y[k];
      level = limit(request, cap);
      if (settings.detune) detune(Math.round(request) !== Math.round(level));
      return request;
    },
  };
}
