// A run may end before the loop shows its nature, and random loads hide it. So the loop runs on under a steady load.
import type { Pausable } from '../../core/job.ts';
import type { Balance } from './balance.ts';
import { largestChange } from './controllers/controller.ts';
import type { Loop } from './loop.ts';

export interface Fate {
  /** `rests` is away from balance. */
  kind: 'balances' | 'rests' | 'cycles' | 'starves';
  /** Whether the shares were unbalanced at any step on the way. */
  strays: boolean;
}

/** What happened over a window of steps. */
interface Spell {
  /** The largest gap from balance. */
  peak: number;
  /** The distance that the controller's proposal travelled, and the distance from its first point to its last. */
  travel: number;
  progress: number;
  clipped: boolean;
  starvedSteps: number;
}

/** The share of steps with a machine idle that counts as starving it. */
export const STARVING = 0.9;
const MOST_SPELLS = 8;
/** Travel below this is rounding error. */
const STILL = 1e-11;

function* watchSpell(loop: Loop, balance: Balance, steps: number): Pausable<Spell> {
  const proposal = loop.controller.decision.constrained;
  const first = proposal.slice();
  const previous = proposal.slice();
  const spell = { peak: 0, travel: 0, progress: 0, clipped: false, starvedSteps: 0 };
  for (let step = 0; step < steps; step++) {
    loop.advance();
    balance.observe(loop.load, loop.allocation);
    spell.peak = Math.max(spell.peak, balance.gap);
    spell.travel += largestChange(previous, proposal);
    spell.clipped ||= loop.clipped;
    spell.starvedSteps += Number(balance.starved);
    for (let i = 0; i < proposal.length; i++) previous[i] = proposal[i];
    if (loop.step % loop.pace === 0) yield { done: 1 };
  }
  spell.progress = largestChange(first, proposal);
  return spell;
}

/** Whether the gap and the motion are dying away together, as they do in a stable loop with nothing clipped. */
function isDying(before: Spell, after: Spell): boolean {
  const gapRatio = after.peak / before.peak;
  const travelRatio = after.travel / before.travel;
  return !after.clipped && gapRatio < 0.999 && travelRatio < 0.999 && travelRatio > gapRatio / 2;
}

/** Carries `loop` and `balance` on past the end of the run, with `loads` held and no noise. */
export function* findFate(loop: Loop, balance: Balance, loads: Float64Array, delay: number): Pausable<Fate> {
  loop.holdSteady(loads);
  balance.swingSize = balance.band;
  // A delay of d steps makes swings that last about 4d + 2.
  const length = 16 + 8 * delay;
  let before = yield* watchSpell(loop, balance, length);
  let strays = before.peak > balance.band;
  for (let spells = 2; ; spells++) {
    const after = yield* watchSpell(loop, balance, length);
    strays ||= after.peak > balance.band;
    const ending = (kind: Fate['kind']): Fate => ({ kind, strays });
    if (after.peak < STILL || (!before.clipped && isDying(before, after))) return ending('balances');
    if (spells === MOST_SPELLS) {
      if (after.starvedSteps >= STARVING * length) return ending('starves');
      if (after.travel < STILL) return ending(after.peak > balance.band ? 'rests' : 'balances');
      const swinging = after.travel > 1.5 * after.progress || after.peak > 1.001 * before.peak;
      const fading = !after.clipped && after.travel < 0.999 * before.travel;
      return ending(swinging && !fading ? 'cycles' : 'balances');
    }
    before = after;
  }
}
