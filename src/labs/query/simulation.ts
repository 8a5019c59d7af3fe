import type { Progress } from '../../core/job.ts';
import type { Contention } from './contention.ts';
import { Execution } from './execution.ts';
import type { Plan } from './plan.ts';
import type { Policy, PolicyFactory } from './policies/policy.ts';

/** Work that can pause, and has no partial result. */
export type Task<T> = Generator<Progress<never>, T, void>;

/** A query, its policy and the loads they face. */
export class Simulation {
  readonly query: Execution;
  readonly policy: Policy;
  private readonly contention: Contention;

  constructor(plan: Plan, contention: Contention, createPolicy: PolicyFactory) {
    this.query = new Execution(plan);
    this.policy = createPolicy(this.query);
    this.contention = contention;
  }

  /** About a millisecond's worth of steps. */
  get pace(): number {
    return this.policy.pace ?? Math.ceil(2000 / this.query.plan.machines);
  }

  step(): void {
    const { query, policy } = this;
    const load = this.contention.at(query.steps);
    const mayMove = query.advance(load);
    policy.observe?.(load);
    if (!mayMove || !policy.decide) return;
    for (const stage of query.phase.stages) {
      const join = query.joins[stage.join];
      const target = policy.decide(join);
      if (target) query.move(join, target);
    }
  }

  /** Runs until the query ends or has taken `steps` steps in all. */
  runUntil(steps: number): Execution {
    while (!this.query.finished && this.query.steps < steps) this.step();
    return this.query;
  }

  /** `runUntil`, with pauses. */
  *run(steps: number): Task<Execution> {
    const { query } = this;
    for (;;) {
      this.runUntil(Math.min(steps, query.steps + this.pace));
      if (query.finished || query.steps >= steps) return query;
      yield { done: Math.max(query.progress, query.steps / steps) };
    }
  }
}
