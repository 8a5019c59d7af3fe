import type { Pausable } from '../../core/job.ts';
import { Balance } from './balance.ts';
import { largestChange } from './controllers/controller.ts';
import { Cost } from './cost.ts';
import { type Fate, findFate, STARVING } from './fate.ts';
import type { Loop } from './loop.ts';
import type { TuningMetrics, Verdict } from './result.ts';
import type { TuningScenario } from './scenario.ts';
import { Settling } from './settling.ts';

const SUM_TOLERANCE = 1e-9;
/** One crossing is an overshoot; two are ringing. */
const RINGING_SWINGS = 2;
const LOADS_THAT_STOP_CHANGING = ['constant', 'step', 'ramp'];

/** Gathers a run's metrics step by step, keeping no series. */
export class Score {
  // Of the latest step.
  meanTime = 0;
  imbalance = 0;
  sumNotOne = false;
  readonly balance: Balance;

  private readonly scenario: TuningScenario;
  private readonly loop: Loop;
  private readonly settling = new Settling();
  private readonly cost: Cost | undefined;
  private readonly start: Float64Array;
  private readonly previous: Float64Array;
  private readonly change: Float64Array;
  private readonly loadTotals: Float64Array;
  private readonly lastTenth: number;
  private steps = 0;
  private hasMoved = false;
  private balancedSteps = 0;
  private starvedSteps = 0;
  private clippedSteps = 0;
  private sumNotOneSteps = 0;
  private imbalanceTotal = 0;
  private lateGapTotal = 0;
  private workMoved = 0;
  private totalTime = 0;

  /** `loop` must not have started. */
  constructor(scenario: TuningScenario, loop: Loop) {
    const P = scenario.machines.length;
    this.scenario = scenario;
    this.loop = loop;
    this.balance = new Balance(P, scenario.plant);
    this.cost = loop.controller.weights && new Cost(loop.controller.weights);
    this.start = loop.ordered.slice();
    this.previous = loop.ordered.slice();
    this.change = new Float64Array(P);
    this.loadTotals = new Float64Array(P);
    this.lastTenth = scenario.steps - Math.ceil(scenario.steps / 10);
  }

  /** Call after each `loop.advance()`. */
  observe(): void {
    const { balance, previous, change, loadTotals } = this;
    const { load, allocation, completionTime, clipped, ordered } = this.loop;
    const price = this.scenario.plant.movePrice;
    let shares = 0;
    let times = 0;
    let moved = 0;
    let earliest = Infinity;
    let latest = 0;
    let latestWithMove = 0;
    for (let i = 0; i < load.length; i++) {
      const time = completionTime[i];
      change[i] = allocation[i] - previous[i];
      previous[i] = allocation[i];
      loadTotals[i] += load[i];
      shares += allocation[i];
      times += time;
      moved += Math.abs(change[i]);
      earliest = Math.min(earliest, time);
      latest = Math.max(latest, time);
      latestWithMove = Math.max(latestWithMove, time + price * Math.abs(change[i]));
    }
    this.meanTime = times / load.length;
    this.imbalance = (latest - earliest) / this.meanTime;
    this.sumNotOne = Math.abs(shares - 1) > SUM_TOLERANCE;

    balance.observe(load, allocation);
    const balanced = balance.gap <= balance.band;
    this.settling.observe(balance.age === 0, balanced);
    this.cost?.observe(completionTime, this.meanTime, allocation, change);
    this.hasMoved ||= largestChange(this.start, ordered) > 0;
    if (balanced) this.balancedSteps++;
    if (balance.starved) this.starvedSteps++;
    if (clipped) this.clippedSteps++;
    if (this.sumNotOne) this.sumNotOneSteps++;
    if (this.steps++ >= this.lastTenth) this.lateGapTotal += balance.gap;
    this.imbalanceTotal += this.imbalance;
    this.workMoved += moved / 2;
    this.totalTime += latestWithMove;
  }

  /** The metrics of a run that is still going. The verdict assumes that the loop is stable. */
  soFar(): TuningMetrics {
    return Object.assign(this.totals(), this.judge({ kind: 'balances', strays: false }, this.loadHasStopped()));
  }

  /** The final metrics. This runs the loop on, so read anything else from it first. */
  *conclude(): Pausable<TuningMetrics> {
    const { loop, steps } = this;
    const totals = this.totals();
    const stopped = this.loadHasStopped();
    const loads = stopped ? loop.load : this.loadTotals.map((total) => total / steps);
    const fate = yield* findFate(loop, this.balance, loads, this.scenario.plant.delay);
    this.hasMoved ||= largestChange(this.start, loop.ordered) > 0;
    return Object.assign(totals, this.judge(fate, stopped));
  }

  private loadHasStopped(): boolean {
    const { machines } = this.scenario;
    return (
      this.balance.age + 1 >= this.steps / 2 ||
      machines.every(({ load }) => LOADS_THAT_STOP_CHANGING.includes(load.kind))
    );
  }

  private judge(fate: Fate, loadHasStopped: boolean): Pick<TuningMetrics, 'verdict' | 'settlingTime'> {
    const { noise, disturbance } = this.scenario.plant;
    const steady = loadHasStopped && noise === 0 && disturbance === 0;
    const unsettled = (verdict: Verdict) => ({ verdict, settlingTime: null });
    if (fate.kind === 'starves') return unsettled('starves');
    if (fate.kind === 'cycles') return unsettled('limit-cycle');
    if (steady && fate.kind === 'rests') return unsettled('unbalanced');
    if (!steady && this.starvedSteps >= STARVING * this.steps) return unsettled('starves');

    // Shares that merely pass through balance as the run ends have not settled.
    const settlingTime = steady && fate.strays ? null : this.settling.time(steady);
    if (this.balance.swings >= RINGING_SWINGS) return { verdict: 'rings', settlingTime };
    if (settlingTime !== null) return { verdict: 'settles', settlingTime };
    if (!this.hasMoved) return unsettled('unbalanced');
    return unsettled(steady ? 'converging' : 'tracking');
  }

  /** The metrics, before `judge` has filled in the first two. */
  private totals(): TuningMetrics {
    const { steps, cost, balance } = this;
    return {
      verdict: 'converging',
      settlingTime: null,
      overshoot: balance.overshoot,
      steadyError: steps > this.lastTenth ? this.lateGapTotal / (steps - this.lastTenth) : balance.gap,
      timeBalanced: this.balancedSteps / steps,
      meanImbalance: this.imbalanceTotal / steps,
      workMoved: this.workMoved,
      totalTime: this.totalTime,
      cost: cost ? cost.state + cost.input : null,
      stateCost: cost?.state ?? null,
      inputCost: cost?.input ?? null,
      clippedSteps: this.clippedSteps,
      sumNotOneSteps: this.sumNotOneSteps,
    };
  }
}
