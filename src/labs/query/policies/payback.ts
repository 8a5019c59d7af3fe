import type { Execution } from '../execution.ts';
import type { Join, Transfer } from '../join.ts';
import { balancedSplit, doubles, total } from '../vectors.ts';
import { belief, forecast } from './forecast.ts';
import { LoadHistory } from './load-history.ts';
import type { Policy } from './policy.ts';
import { Steadiness } from './steadiness.ts';

/** Seconds. Smaller savings are not worth a move. */
const LEAST_SAVING = 0.03;
/** A query of this many CPU seconds needs twice the evidence of a long one. */
const SHORT_QUERY = 4;

/**
 * How many times its price a move must promise: 1.5, and more as moving eats into the run, since much moving means
 * that the forecasts keep failing. The 5 s stop one early move from counting as a habit.
 */
function margin(query: Execution): number {
  const shareSuspended = query.secondsSuspended / (query.seconds + 5);
  return 1.5 + 70 * shareSuspended * shareSuspended;
}

/** CPU seconds that a join still has to do, in this phase and the next. */
function workLeft(query: Execution, join: Join): number {
  let work = total(join.backlog);
  for (let index = query.phaseIndex; index <= join.index + 1; index++) {
    const { rows, stages } = query.plan.phases[index];
    const stage = stages[index === join.index ? stages.length - 1 : 0];
    work += stage.cost * (index === query.phaseIndex ? query.rowsLeft : rows);
  }
  return work;
}

/** Moves state only when the time saved on the work that remains repays the time the move takes. */
export function payback(query: Execution): Policy {
  const P = query.plan.machines;
  const history = new LoadHistory(P);
  const steadiness = new Steadiness(P);
  // A short query leaves no time to undo a mistake, so it asks for more evidence.
  const shortness = SHORT_QUERY / query.plan.work;
  const doubt = 1 + shortness * shortness;
  const scratch = doubles(P);
  const expectedLoad = doubles(P);
  /** Seconds each machine would need to do all the remaining work alone. */
  const timeAlone = doubles(P);
  const target = doubles(P);
  const transfer: Transfer = { cpu: doubles(P), wire: 0 };

  /** Fills `expectedLoad`, and returns how far to trust that the machines differ. */
  function expectLoads(): number {
    if (steadiness.isCalm(history.span)) {
      // With no noise to average away, the latest loads are the best forecast.
      for (let i = 0; i < P; i++) expectedLoad[i] = steadiness.load[i];
      return 1;
    }
    const trust = belief(history, doubt);
    forecast(history, steadiness, trust, scratch, expectedLoad);
    return trust;
  }

  function saving(join: Join, trust: number): number {
    const { allocation, backlog } = join;
    const work = workLeft(query, join);
    const queued = total(backlog);
    let staying = 0;
    for (let i = 0; i < P; i++) {
      // A machine with more than its share queued is behind, and its queue leaves with its buckets.
      const behind = Math.max(0, backlog[i] / (allocation[i] + 1e-9) - queued);
      timeAlone[i] = expectedLoad[i] * (work + trust * behind);
      staying = Math.max(staying, allocation[i] * timeAlone[i]);
    }
    balancedSplit(timeAlone, target);
    return staying - target[0] * timeAlone[0];
  }

  function price(join: Join): number {
    transfer.cpu.fill(0);
    transfer.wire = 0;
    join.price(target, transfer);
    let cpuTime = 0;
    for (let i = 0; i < P; i++) cpuTime = Math.max(cpuTime, transfer.cpu[i] * expectedLoad[i]);
    return cpuTime + transfer.wire;
  }

  return {
    observe(load) {
      history.observe(load);
      steadiness.observe(load);
    },
    decide(join) {
      const trust = expectLoads();
      const saved = saving(join, trust) - LEAST_SAVING;
      return saved > 0 && saved > margin(query) * price(join) ? target : undefined;
    },
  };
}
