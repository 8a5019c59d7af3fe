import type { TuningScenario } from '../scenario.ts';
import { flux, none, proportional } from './baselines.ts';
import type { Controller } from './controller.ts';
import { lqr } from './lqr.ts';
import { lqrIncremental } from './lqr-incremental.ts';
import { lqrNormalized } from './lqr-normalized.ts';
import { pi, polePlacement } from './pi.ts';

/** `start` is u(0). */
export function createController({ controller, plant }: TuningScenario, start: Float64Array): Controller {
  switch (controller.kind) {
    case 'lqr':
      return lqr(controller, start);
    case 'lqr-normalized':
      return lqrNormalized(controller, start);
    case 'lqr-incremental':
      return lqrIncremental(controller, start);
    case 'pole-placement':
      return polePlacement(controller, start);
    case 'pi':
      return pi(controller, start);
    case 'proportional':
      return proportional(start);
    case 'flux':
      return flux(controller, start, plant.movePrice);
    case 'none':
      return none(start);
  }
}
