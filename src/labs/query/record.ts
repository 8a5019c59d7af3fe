import { STEP_SECONDS } from '../../core/step-length.ts';
import type { Contention } from './contention.ts';
import type { MachineSeries, QueryResult } from './result.ts';
import type { Simulation } from './simulation.ts';

/** One growing series for each machine. */
class Tape {
  private readonly rows: number[][];

  constructor(machines: number) {
    this.rows = Array.from({ length: machines }, () => []);
  }

  push(values: ArrayLike<number>, unit = 1): void {
    for (let i = 0; i < this.rows.length; i++) this.rows[i].push(values[i] / unit);
  }

  copy(): MachineSeries {
    return this.rows.map((row) => new Float64Array(row));
  }
}

export type Recording = Pick<QueryResult, 'steps' | 'series' | 'joins' | 'phases'>;

/** Steps a simulation and keeps what the charts show. */
export function recorder(simulation: Simulation, contention: Contention): { step(): void; read(): Recording } {
  const { query, policy } = simulation;
  const tape = () => new Tape(query.plan.machines);
  const [load, working, moving] = [tape(), tape(), tape()];
  const progress: number[] = [];
  const joins = query.joins.map((join) => ({ join, allocation: tape(), proposal: tape(), stored: [] as number[] }));
  const phases: QueryResult['phases'] = [];
  return {
    step() {
      if (phases.length === query.phaseIndex) phases.push({ table: query.phase.table, step: query.steps });
      load.push(contention.at(query.steps));
      for (const { join, allocation } of joins) allocation.push(join.allocation);
      simulation.step();
      working.push(query.working, STEP_SECONDS);
      moving.push(query.moving, STEP_SECONDS);
      progress.push(query.progress);
      for (const { join, proposal, stored } of joins) {
        stored.push(join.stored);
        if (policy.proposal) proposal.push(policy.proposal(join));
      }
    },
    read: () => ({
      steps: query.steps,
      series: {
        load: load.copy(),
        working: working.copy(),
        moving: moving.copy(),
        progress: new Float64Array(progress),
      },
      joins: joins.map(({ allocation, proposal, stored }) => ({
        allocation: allocation.copy(),
        stored: new Float64Array(stored),
        ...(policy.proposal && { proposal: proposal.copy() }),
      })),
      phases: phases.slice(),
    }),
  };
}
