import { type Counters, Plant } from './plant.ts';
import { createPolicy } from './policies/index.ts';
import type { Policy, Reading } from './policies/policy.ts';
import type { SplitterScenario } from './scenario.ts';
import { type Phase, phaseAt, phasesOf } from './speeds.ts';

/** About two milliseconds of sending. */
const TUPLES_PER_PAUSE = 40_000;

function readingBetween(before: Counters, after: Counters): Reading {
  const elapsed = after.time - before.time;
  return {
    elapsed,
    blockingRate: after.blocked.map((blocked, j) => (blocked - before.blocked[j]) / elapsed),
    throughput: after.sent.map((sent, j) => (sent - before.sent[j]) / elapsed),
    blocks: after.blocks.map((blocks, j) => blocks - before.blocks[j]),
  };
}

/** One period as it ends: the weights that were in force, and what the splitter measured under them. */
export interface Period {
  index: number;
  weights: number[];
  reading: Reading;
}

/** The closed loop: the plant, and the policy that sets its weights once a period. */
export class Region {
  readonly plant: Plant;
  readonly policy: Policy;
  readonly phases: Phase[];
  private readonly period: number;

  constructor(scenario: SplitterScenario) {
    this.period = scenario.period;
    this.phases = phasesOf(scenario);
    this.plant = new Plant(scenario);
    this.policy = createPolicy(scenario, this.phases[0].speeds);
    this.plant.setWeights(this.policy.weights);
  }

  /** Runs without end. Yields each period once the policy has answered it, and `undefined` at pauses within one. */
  *run(): Generator<Period | undefined, never> {
    const { plant, policy, phases } = this;
    let before = plant.counters();

    for (let index = 0; ;) {
      const end = (index + 1) * this.period;
      while (plant.time < end) {
        const { until, speeds } = phaseAt(phases, plant.time);
        if (plant.send(Math.min(end, until), speeds, TUPLES_PER_PAUSE) === TUPLES_PER_PAUSE) yield;
      }

      const after = plant.counters();
      const reading = readingBetween(before, after);
      const { weights } = policy;
      before = after;
      policy.update?.(reading, phaseAt(phases, plant.time).speeds);
      if (policy.weights.some((weight, j) => weight !== weights[j])) plant.setWeights(policy.weights);

      // A long wait may sleep through several periods. They share its reading, and the policy hears it once.
      for (; (index + 1) * this.period <= plant.time; index++) yield { index, weights, reading };
    }
  }
}
