import { type Beliefs, uncalibrated } from './plans.ts';
import type { Controller } from './scenario.ts';

/** The weight of the newest call in a server's error rate. */
const ERROR_SMOOTHING = 0.1;

export type Outcome = 'ok' | 'error' | 'unreachable';

/** What the calibrator reads of a line in the meta-wrapper's log. */
export interface Observation {
  server: number;
  estimate: number;
  response: number;
  outcome: Outcome;
  /** When the server answered or failed to. News of it can arrive out of order. */
  decidedAt: number;
}

/** Actual over estimated cost, smoothed from cycle to cycle. */
class Factor {
  value = 1;
  measured = false;
  private actual = 0;
  private estimated = 0;

  add(actual: number, estimated: number): void {
    this.actual += actual;
    this.estimated += estimated;
  }

  /** f <- f + beta (sum of actual / sum of estimated - f). The first sample is taken whole. */
  update(smoothing: number): number {
    if (this.estimated > 0) {
      this.value += (this.measured ? smoothing : 1) * (this.actual / this.estimated - this.value);
      this.measured = true;
    }
    this.actual = 0;
    this.estimated = 0;
    return this.value;
  }
}

/** The query cost calibrator: turns the log into beliefs about the servers. The static policy learns nothing. */
export class Calibrator {
  readonly beliefs: Beliefs;
  private readonly controller: Controller;
  private readonly servers: { factor: Factor; errorRate: number; lastNews: number }[];
  private readonly integrator = new Factor();

  constructor(servers: number, controller: Controller) {
    this.controller = controller;
    this.beliefs = uncalibrated(servers);
    this.servers = this.beliefs.up.map(() => ({ factor: new Factor(), errorRate: 0, lastNews: 0 }));
  }

  /** Returns whether the server has just been found down or up again, which cannot wait for the cycle's end. */
  observe({ server, estimate, response, outcome, decidedAt }: Observation, isProbe: boolean): boolean {
    if (this.controller.kind === 'static') return false;
    const known = this.servers[server];
    const reachable = outcome !== 'unreachable';
    if (reachable) known.errorRate += ERROR_SMOOTHING * (Number(outcome === 'error') - known.errorRate);
    const calibrates = !isProbe || this.controller.probes === 'calibrate' || !known.factor.measured;
    if (outcome === 'ok' && calibrates) known.factor.add(response, estimate);

    if (decidedAt < known.lastNews) return false;
    known.lastNews = decidedAt;
    const changed = this.beliefs.up[server] !== reachable;
    this.beliefs.up[server] = reachable;
    return changed;
  }

  observeMerge(actual: number, estimated: number): void {
    this.integrator.add(actual, estimated);
  }

  endCycle(): void {
    const { kind, smoothing, errorPenalty } = this.controller;
    if (kind === 'static') return;
    this.beliefs.factor = this.servers.map(({ factor }) => factor.update(smoothing));
    this.beliefs.reliability = this.servers.map(({ errorRate }) => 1 + errorPenalty * errorRate);
    this.beliefs.integratorFactor = this.integrator.update(smoothing);
  }
}
