import { type LoadSource, loadSource } from '../../core/loads.ts';
import { STEP_SECONDS } from '../../core/step-length.ts';
import type { QueryScenario } from './scenario.ts';
import { doubles } from './vectors.ts';

/** Every machine's load at every step, drawn on demand and kept, so that many runs can face the same loads. */
export class Contention {
  private readonly sources: LoadSource[];
  private readonly hopSteps: number;
  private readonly rows: number[][] = [];

  constructor({ machines, hopEvery, seed }: Pick<QueryScenario, 'machines' | 'hopEvery' | 'seed'>) {
    this.sources = machines.map(({ load }, machine) => loadSource(load, seed, machine));
    this.hopSteps = hopEvery > 0 ? Math.max(1, Math.round(hopEvery / STEP_SECONDS)) : Number.POSITIVE_INFINITY;
  }

  at(step: number): readonly number[] {
    while (this.rows.length <= step) this.rows.push(this.draw(this.rows.length));
    return this.rows[step];
  }

  private draw(step: number): number[] {
    const P = this.sources.length;
    const hops = Math.floor(step / this.hopSteps);
    const row = doubles(P);
    for (let source = 0; source < P; source++) row[(source + hops) % P] = this.sources[source](step);
    return row;
  }
}
