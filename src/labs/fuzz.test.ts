import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { createRandom } from '../core/random.ts';
import { mutantsOf } from './fixtures/mutants.ts';
import { assertRefusal, checkSoundness } from './fixtures/soundness.ts';
import { labs } from './index.ts';

/** Multiplies the number of scenarios, for a longer search. */
const EFFORT = Number(process.env.BALANCE_LAB_FUZZ ?? 1);

// Runs are cut short after some pauses, not some time, so that every machine tests the same thing.
const USUAL_PLAN = { scenarios: 30, pauses: 100 };
const PLANS = {
  tuning: { scenarios: 60, pauses: 20 },
  query: { scenarios: 20, pauses: 30 },
  splitter: { scenarios: 8, pauses: 220 },
  polling: { scenarios: 60, pauses: 30 },
  federation: { scenarios: 30, pauses: 20 },
};

test.each(Object.values(labs))(
  '$id: any scenario gives a finite result or names a field',
  { timeout: 120_000 * EFFORT },
  (lab) => {
    const plan = PLANS[lab.id] ?? USUAL_PLAN;
    const drawScenario = mutantsOf(lab, assertRefusal);
    const finished = range(plan.scenarios * EFFORT).filter((seed) => {
      const random = createRandom(seed);
      const scenario = drawScenario(random);
      try {
        return checkSoundness(lab, scenario, random, plan.pauses);
      } catch (cause) {
        throw new Error(`Failed on ${JSON.stringify(scenario)}`, { cause });
      }
    });
    expect(finished.length).toBeGreaterThan((plan.scenarios * EFFORT) / 3);
  },
);
