import { range } from 'd3-array';
import { STEP_SECONDS } from '../../core/step-length.ts';
import type { Contention } from './contention.ts';
import type { MachineSeries, QueryResult } from './result.ts';
import type { Simulation } from './simulation.ts';

const BLOCK_STEPS = 256;

/** One growing series for each machine. It grows in blocks, since arrays that double leave their old copies behind. */
class Tape {
  private readonly machines: number;
  /** Each holds one stretch of every machine's series, a machine after the other. */
  private readonly blocks: Float64Array[] = [];
  private steps = 0;

  constructor(machines: number) {
    this.machines = machines;
  }

  push(values: ArrayLike<number>, unit = 1): void {
    const { machines, blocks } = this;
    const at = this.steps++ % BLOCK_STEPS;
    if (at === 0) blocks.push(new Float64Array(machines * BLOCK_STEPS));
    const block = blocks[blocks.length - 1];
    for (let i = 0; i < machines; i++) block[i * BLOCK_STEPS + at] = values[i] / unit;
  }

  copy(): MachineSeries {
    return range(this.machines).map((machine) => {
      const series = new Float64Array(this.steps);
      const first = machine * BLOCK_STEPS;
      this.blocks.forEach((block, index) => {
        const done = index * BLOCK_STEPS;
        series.set(block.subarray(first, first + Math.min(BLOCK_STEPS, this.steps - done)), done);
      });
      return series;
    });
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
