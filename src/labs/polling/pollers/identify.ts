import { createRandom, integer } from '../../../core/random.ts';
import { fitArx } from '../arx.ts';
import type { ArxModel, Rejection } from '../result.ts';
import type { Identification } from '../scenario.ts';
import type { Poller, RunLog } from './poller.ts';

const PROBE_STREAM = 1;
const LONGEST_PROBE = 5;
/** A failed first fit is retried when this share of its window is new, so retries cost the same for any length. */
const RETRY_SHARE = 1 / 20;

/** The part of a model-based poller that differs between proportional control and the LQR. */
export interface ControlLaw {
  /** The model's input for an interval. */
  input(ttr: number): number;
  withOffset: boolean;
  /** Takes up a new model and returns its gain, or says why it cannot and keeps the old one. */
  adopt(model: ArxModel): number[] | Rejection;
  next: Poller;
}

/** Probes with short intervals until a model is accepted, then hands over to `law` and refits as the window says. */
export function identifyThenControl(law: ControlLaw, settings: Identification, seed: number, log: RunLog): Poller {
  const random = createRandom(seed, PROBE_STREAM);
  const { polls, fits } = log;
  let nextFit = settings.polls;

  function refit(last: number): void {
    const hadModel = log.fitsAccepted > 0;
    const first = Math.max(1, last + 1 - (hadModel ? settings.windowPolls : settings.polls));
    const u = polls.ttr.slice(first, last + 1).map(law.input);
    const model = fitArx(u, polls.y.slice(first, last + 1), law.withOffset);
    const outcome = model ? law.adopt(model) : 'singular';
    if (typeof outcome === 'string') {
      if (!hadModel) fits.pop();
      fits.push({ first, last, model, gain: [], rejection: outcome });
      log.fitsRejected++;
    } else {
      fits.push({ first, last, model, gain: outcome, rejection: null });
      log.fitsAccepted++;
    }
    if (log.fitsAccepted === 0) nextFit += Math.ceil(settings.polls * RETRY_SHARE);
    else nextFit += settings.window === 'moving' ? settings.windowPolls : Infinity;
  }

  return (k, cap) => {
    if (k === nextFit) refit(k);
    if (log.fitsAccepted > 0) return law.next(k, cap);
    return settings.input === 'random' ? integer(random, 1, LONGEST_PROBE) : (k % LONGEST_PROBE) + 1;
  };
}
