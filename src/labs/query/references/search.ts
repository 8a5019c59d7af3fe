import { greatest, max, range } from 'd3-array';
import { createRandom, integer, type Random } from '../../../core/random.ts';
import { STEP_SECONDS } from '../../../core/step-length.ts';
import type { Contention } from '../contention.ts';
import type { Plan } from '../plan.ts';
import { Simulation, type Task } from '../simulation.ts';
import { doubles, total } from '../vectors.ts';
import { lowerBound } from './bound.ts';
import { follow, type Schedule } from './schedule.ts';

const FIXED_EDITS = 300;
const SCHEDULE_EDITS = 1000;

function normalized(shares: number[]): number[] {
  const sum = total(shares);
  return shares.map((share) => share / sum);
}

/** Hill climbing over schedules, with the whole load known. Every candidate is scored by the simulator itself. */
export class Search {
  best: Schedule;
  /** The best schedule's length in steps, counting only the used part of the last one, so that ties are rare. */
  private score = Number.POSITIVE_INFINITY;
  private readonly plan: Plan;
  private readonly contention: Contention;
  private readonly maxSteps: number;
  private readonly random: Random = createRandom(1);

  constructor(plan: Plan, contention: Contention, maxSteps: number) {
    this.plan = plan;
    this.contention = contention;
    this.maxSteps = maxSteps;
    this.best = [{ step: 0, split: doubles(plan.machines, 1 / plan.machines) }];
  }

  /** Finds the best split to keep from start to end. */
  *fixed(): Task<Schedule> {
    const bound = yield* lowerBound(this.plan, this.contention, this.maxSteps);
    if (bound === null) return this.best;
    const steps = Math.round(bound / STEP_SECONDS);
    yield* this.attempt(this.best);
    // The slowest machine sets the pace, so an unsteady one may deserve less than its capacity. Try powers of it.
    const capacity = this.byCapacity(0, steps);
    let split = capacity;
    for (let power = 1; power <= 3; power++) {
      yield* this.attempt([{ step: 0, split }]);
      split = normalized(split.map((share, i) => share * capacity[i]));
    }
    return yield* this.climb(FIXED_EDITS, () => [{ step: 0, split: this.nudged(this.best[0].split, steps) }]);
  }

  /** Goes on from the best fixed split, adding, changing and dropping moves. */
  *clairvoyant(): Task<Schedule> {
    yield* this.fixed();
    return Number.isFinite(this.score) ? yield* this.climb(SCHEDULE_EDITS, () => this.edited()) : this.best;
  }

  private *climb(edits: number, propose: () => Schedule): Task<Schedule> {
    for (let edit = 0; edit < edits; edit++) {
      const done = edit / edits;
      for (const _ of this.attempt(propose())) yield { done };
      yield { done };
    }
    return this.best;
  }

  private *attempt(schedule: Schedule): Task<void> {
    const simulation = new Simulation(this.plan, this.contention, follow(schedule));
    const query = yield* simulation.run(Math.min(this.maxSteps, Math.ceil(this.score)));
    if (!query.finished) return;
    const used = max(query.working, (time, i) => time + query.moving[i]) ?? 0;
    const score = query.steps - 1 + Math.min(1, used / STEP_SECONDS);
    if (score >= this.score) return;
    this.score = score;
    this.best = schedule;
  }

  /** Shares in proportion to what each machine can do between two steps. */
  private byCapacity(from: number, to: number): number[] {
    const capacity = doubles(this.plan.machines);
    for (let step = from; step < to; step++) {
      const load = this.contention.at(step);
      for (let i = 0; i < load.length; i++) capacity[i] += 1 / load[i];
    }
    return normalized(capacity);
  }

  /** Changes one share, most often by a little and most often that of a loaded machine. */
  private nudged(split: number[], steps: number): number[] {
    const { random } = this;
    const load = this.contention.at(integer(random, 0, steps - 1));
    const drawn = range(integer(random, 1, split.length)).map(() => integer(random, 0, split.length - 1));
    const machine = greatest(drawn, (index) => load[index]) ?? 0;
    const factor = 1 + (random() - 0.5) * random();
    return normalized(split.with(machine, split[machine] * factor));
  }

  private edited(): Schedule {
    const { best, random } = this;
    const steps = Math.ceil(this.score);
    const index = integer(random, 0, best.length - 1);
    const entry = best[index];
    const choice = random();
    if (choice < 0.35) return best.with(index, { ...entry, split: this.nudged(entry.split, steps) });
    if (index > 0 && choice < 0.45) return best.toSpliced(index, 1);

    const inOrder = (schedule: Schedule) => schedule.sort((a, b) => a.step - b.step);
    if (index > 0 && choice < 0.6)
      return inOrder(best.with(index, { ...entry, step: Math.max(1, entry.step + integer(random, -5, 5)) }));

    // Moves are cheapest early, so try early steps most.
    const step = Math.floor(steps * random() * random());
    const suited = this.byCapacity(step, integer(random, step + 1, steps));
    const before = (best.findLast((other) => other.step <= step) ?? best[0]).split;
    const along = random();
    const split = before.map((share, i) => share + along * (suited[i] - share));
    return inOrder([...best.filter((other) => other.step !== step), { step, split }]);
  }
}
