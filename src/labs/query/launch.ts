import { checkWeights, createGain } from '../../core/gain/index.ts';
import type { Contention } from './contention.ts';
import { type Plan, planQuery } from './plan.ts';
import { DHT_COPIES, dht } from './policies/dht.ts';
import { flux } from './policies/flux.ts';
import { lqr } from './policies/lqr.ts';
import { payback } from './policies/payback.ts';
import type { PolicyFactory } from './policies/policy.ts';
import { follow } from './references/schedule.ts';
import { Search } from './references/search.ts';
import type { QueryScenario } from './scenario.ts';
import { Simulation, type Task } from './simulation.ts';

function* policyFor({ controller, maxSteps }: QueryScenario, plan: Plan, contention: Contention): Task<PolicyFactory> {
  switch (controller.kind) {
    case 'none':
      return () => ({});
    case 'flux':
    case 'replication':
      return (query) => flux(query, controller);
    case 'dht':
      return dht;
    case 'lqr': {
      const gain = createGain(checkWeights('paper', plan.machines, controller));
      return (query) => lqr(query, controller, gain);
    }
    case 'payback':
      return payback;
    // Only these two references are shown the future.
    case 'best-fixed':
      return follow(yield* new Search(plan, contention, maxSteps).fixed());
    case 'clairvoyant':
      return follow(yield* new Search(plan, contention, maxSteps).clairvoyant());
  }
}

/** The scenario's query under its policy, ready for its first step. */
export function* launch(scenario: QueryScenario, contention: Contention): Task<Simulation> {
  const plan = planQuery(scenario, scenario.controller.kind === 'dht' ? DHT_COPIES : 1);
  return new Simulation(plan, contention, yield* policyFor(scenario, plan, contention));
}
