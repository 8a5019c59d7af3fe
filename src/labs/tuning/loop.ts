import { sum } from 'd3-array';
import { type LoadSource, loadSource } from '../../core/loads.ts';
import { createRandom, normal, type Random } from '../../core/random.ts';
import type { Controller, Measurement } from './controllers/controller.ts';
import { createController } from './controllers/index.ts';
import type { Plant, TuningScenario } from './scenario.ts';

// Loads use stream 0.
export const NOISE_STREAM = 1;
export const DISTURBANCE_STREAM = 2;

export const streams = (seed: number, purpose: number, count: number): Random[] =>
  Array.from({ length: count }, (_, machine) => createRandom(seed, purpose, machine));

function firstShares({ machines, plant }: TuningScenario): Float64Array {
  const parts = plant.initialAllocation ?? machines.map(() => 1);
  const total = sum(parts);
  return new Float64Array(parts.map((part) => part / total));
}

/** The feedback loop of Fig. 2. After `advance`, its fields describe that step, and the next `advance` overwrites them. */
export class Loop {
  step = -1;
  readonly load: Float64Array;
  /** The shares that really run. */
  readonly allocation: Float64Array;
  readonly completionTime: Float64Array;
  /** Whether this step's shares come from a request that was cut to fit. */
  clipped = false;
  /** What the controller saw, or null if nothing has reached it yet. */
  seen: Measurement | null = null;
  /** The shares ordered for the next step. */
  readonly ordered: Float64Array;
  readonly controller: Controller;
  /** The number of steps that take a millisecond or so. */
  pace: number;

  private readonly plant: Plant;
  private sources: LoadSource[];
  private noise: Random[];
  private disturbance: Random[];
  /** The measurements on their way, by step modulo their number. */
  private readonly inFlight: Measurement[];
  private orderedClipped = false;
  /** Added to the step that the controller is told. */
  private skipped = 0;

  constructor(scenario: TuningScenario) {
    const { machines, plant, seed } = scenario;
    const P = machines.length;
    this.plant = plant;
    this.load = new Float64Array(P);
    this.allocation = new Float64Array(P);
    this.completionTime = new Float64Array(P);
    this.ordered = firstShares(scenario);
    this.controller = createController(scenario, this.ordered);
    this.pace = this.controller.pace ?? Math.ceil(8000 / P);
    this.sources = machines.map(({ load }, machine) => loadSource(load, seed, machine));
    this.noise = streams(seed, NOISE_STREAM, plant.noise > 0 ? P : 0);
    this.disturbance = streams(seed, DISTURBANCE_STREAM, plant.disturbance > 0 ? P : 0);
    this.inFlight = Array.from({ length: plant.delay + 1 }, () => ({
      step: -1,
      load: new Float64Array(P),
      completionTime: new Float64Array(P),
      mean: 0,
      predicted: false,
    }));
  }

  advance(): void {
    const { load, allocation, completionTime, ordered, sources, inFlight } = this;
    const step = ++this.step;
    for (let i = 0; i < sources.length; i++) load[i] = sources[i](step);
    for (let i = 0; i < load.length; i++) allocation[i] = ordered[i];
    if (this.disturbance.length > 0) this.disturb();
    for (let i = 0; i < load.length; i++) completionTime[i] = load[i] * allocation[i];
    this.clipped = this.orderedClipped;

    this.measure(inFlight[step % inFlight.length]);
    if (step < this.plant.delay) return;
    this.seen = inFlight[(step + 1) % inFlight.length];
    this.controller.decide(this.seen, ordered, step + this.skipped);
    const { constrained, clipped, held } = this.controller.decision;
    if (held) return;
    for (let i = 0; i < ordered.length; i++) ordered[i] = constrained[i];
    this.orderedClipped = clipped;
  }

  /** The loads that this step's gain is for: those last seen, or before that, the first that will be. */
  designLoads(): Float64Array {
    return this.controller.frozenLoads ?? (this.seen ?? this.inFlight[0]).load;
  }

  /** From now on the loads are these, there is no noise or disturbance, and any waiting period is over. */
  holdSteady(loads: Float64Array): void {
    this.load.set(loads);
    this.sources = [];
    this.noise = [];
    this.disturbance = [];
    this.skipped = 2 ** 20;
  }

  /** Eq. 6's d^c. Work is misrouted but never lost, so the shares keep their sum. */
  private disturb(): void {
    const { allocation, ordered } = this;
    const deviation = this.plant.disturbance / allocation.length;
    let before = 0;
    let after = 0;
    for (let i = 0; i < allocation.length; i++) {
      allocation[i] = Math.max(0, ordered[i] + deviation * normal(this.disturbance[i]));
      before += ordered[i];
      after += allocation[i];
    }
    for (let i = 0; i < allocation.length; i++)
      allocation[i] = after > 0 ? (allocation[i] / after) * before : ordered[i];
  }

  private measure(into: Measurement): void {
    const { load, completionTime, ordered, noise } = this;
    const { decision, law } = this.controller;
    const P = load.length;
    // A controller that saw no effect from the moves we hold back would wind up, so it is shown their effect.
    const predicted = law !== undefined && (decision.held === 'settling' || decision.held === 'dead-band');
    const deviation = noise.length > 0 ? (this.plant.noise * sum(completionTime)) / P : 0;
    let total = 0;
    for (let i = 0; i < P; i++) {
      let time = completionTime[i];
      if (predicted) time += load[i] * (decision.constrained[i] - ordered[i]);
      if (deviation > 0) time += deviation * normal(noise[i]);
      into.load[i] = load[i];
      into.completionTime[i] = time;
      total += time;
    }
    into.step = this.step;
    into.mean = total / P;
    into.predicted = predicted;
  }
}
