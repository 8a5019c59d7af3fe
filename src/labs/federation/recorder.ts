import { range } from 'd3-array';
import { cycleCount } from './limits.ts';
import type { Plant, Request } from './plant.ts';
import type { Rows, Series } from './result.ts';
import type { Router } from './router.ts';
import type { FederationScenario } from './scenario.ts';

/** One class's queries that arrived after the warm-up. */
export interface Tally {
  answered: number;
  failed: number;
  withinGoal: number;
  totalResponse: number;
  totalGoalUsed: number;
}

type Nested = Float64Array | Float32Array | Nested[];
const firstCycles = (rows: Nested, count: number): Nested =>
  Array.isArray(rows) ? rows.map((row) => firstCycles(row, count)) : rows.slice(0, count);

/** Keeps a fixed number of figures for each cycle, however many queries pass. */
export class Recorder {
  readonly tallies: Tally[];
  /** The cycles finished, which is also the index of the current one. */
  cycle = 0;
  private readonly ends: Float64Array;
  private readonly rows: Series;
  private readonly scenario: FederationScenario;

  constructor(scenario: FederationScenario) {
    this.scenario = scenario;
    const cycles = cycleCount(scenario);
    const rows = (count: number): Rows => range(count).map(() => new Float64Array(cycles));
    const [classes, servers, queries] = [scenario.classes.length, scenario.servers.length, scenario.queries.length];
    this.ends = new Float64Array(cycles);
    this.rows = {
      arrivals: rows(classes),
      answered: rows(classes),
      failed: rows(classes),
      totalResponse: rows(classes),
      goal: rows(classes),
      moved: rows(classes),
      misses: rows(classes),
      share: range(classes).map(() => range(servers).map(() => new Float32Array(cycles))),
      demand: rows(servers + 1),
      busy: rows(servers + 1),
      waiting: rows(servers + 1),
      load: rows(servers + 1),
      factor: rows(servers + 1),
      reliability: rows(servers),
      believedUp: rows(servers),
      enabled: rows(servers),
      planCount: rows(queries),
      calls: rows(queries),
    };
    this.tallies = scenario.classes.map(() => ({
      answered: 0,
      failed: 0,
      withinGoal: 0,
      totalResponse: 0,
      totalGoalUsed: 0,
    }));
  }

  arrived(serviceClass: number): void {
    this.rows.arrivals[serviceClass][this.cycle]++;
  }

  answered({ serviceClass, cycle, arrivedAt, goal, failed }: Request, dataTierTime: number): void {
    const { classes, warmUp, duration } = this.scenario;
    const response = dataTierTime + classes[serviceClass].otherTiers;
    if (failed) this.rows.failed[serviceClass][cycle]++;
    else {
      this.rows.answered[serviceClass][cycle]++;
      this.rows.totalResponse[serviceClass][cycle] += response;
    }
    if (arrivedAt < warmUp * duration) return;
    const tally = this.tallies[serviceClass];
    if (failed) tally.failed++;
    else {
      tally.answered++;
      tally.withinGoal += Number(response <= goal);
      tally.totalResponse += response;
      tally.totalGoalUsed += response / goal;
    }
  }

  /** Also takes, and so resets, the plant's offered work and the router's moved traffic. */
  endCycle(now: number, plant: Plant, router: Router): void {
    const { rows, cycle } = this;
    const { beliefs } = router.calibrator;
    const length = now - (cycle > 0 ? this.ends[cycle - 1] : 0);
    for (const [index, site] of [...plant.servers, plant.integrator].entries()) {
      rows.demand[index][cycle] = site.offered / (site.slots * length);
      site.offered = 0;
      rows.busy[index][cycle] = site.station.busy;
      rows.waiting[index][cycle] = site.station.waiting;
      rows.load[index][cycle] = site.load;
      rows.factor[index][cycle] = site === plant.integrator ? beliefs.integratorFactor : beliefs.factor[index];
    }
    for (const [index, { enabled }] of plant.servers.entries()) {
      rows.reliability[index][cycle] = beliefs.reliability[index];
      rows.believedUp[index][cycle] = Number(beliefs.up[index]);
      rows.enabled[index][cycle] = Number(enabled);
    }
    for (const [index, routed] of router.classes.entries()) {
      rows.goal[index][cycle] = routed.goal;
      rows.moved[index][cycle] = routed.moved;
      routed.moved = 0;
      rows.misses[index][cycle] = router.advisor.misses[index];
      for (const [server, share] of routed.mix.serverShares(plant.servers.length).entries())
        rows.share[index][server][cycle] = share;
    }
    for (const [index, { plans, calls }] of router.queries.entries()) {
      rows.planCount[index][cycle] = plans.length;
      rows.calls[index][cycle] = calls;
    }
    this.ends[this.cycle++] = now;
  }

  /** A copy of the finished cycles. */
  snapshot(): { time: Float64Array; series: Series } {
    const series = Object.entries(this.rows).map(([name, rows]) => [name, firstCycles(rows, this.cycle)]);
    return { time: this.ends.slice(0, this.cycle), series: Object.fromEntries(series) };
  }
}
