import { countViolations } from './coherency.ts';
import { createPoller } from './pollers/index.ts';
import { limit, type RunLog } from './pollers/poller.ts';
import { isCapped, type PollingScenario } from './scenario.ts';

/** Rough costs, in samples scanned, that space the yields a few milliseconds apart. */
const WORK = { poll: 50, fit: 20_000, perYield: 500_000 };

export function startLog(): RunLog {
  return {
    polls: { time: [0], ttr: [0], requested: [0], cap: [0], y: [0], violated: [0] },
    fits: [],
    fitsAccepted: 0,
    fitsRejected: 0,
    detunings: 0,
    limitViolations: 0,
    samples: 0,
    violated: 0,
  };
}

/** TTRmax after poll k. The adaptive cap falls from its maximum to 1 as recent infidelity rises from 0 to 1. */
function capAfter(k: number, { polls }: RunLog, cap: PollingScenario['cap']): number {
  if (!cap.adaptive || k === 0) return cap.max;
  const since = Math.max(0, k - cap.polls);
  const infidelity = (polls.violated[k] - polls.violated[since]) / (polls.time[k] - polls.time[since]);
  return Math.round(cap.max - (cap.max - 1) * infidelity);
}

/** Polls `trace` into `log`, yielding the share done. Polls are instant, and the cache holds the last value polled. */
export function* simulate(scenario: PollingScenario, trace: Float64Array, log: RunLog): Generator<number, void> {
  const { coherency } = scenario;
  const { polls } = log;
  const poller = createPoller(scenario, trace, log);
  const capped = isCapped(scenario.controller);
  let nextYield = WORK.perYield;

  for (let k = 0; ; k++) {
    const now = polls.time[k];
    const cap = capped ? capAfter(k, log, scenario.cap) : 0;
    const requested = Math.round(poller(k, cap));
    const ttr = capped ? limit(requested, cap) : requested;
    const next = now + ttr;
    log.samples = Math.min(next, trace.length);
    log.violated += countViolations(trace, now, log.samples, coherency);
    if (next >= trace.length) return;

    if (ttr !== requested) log.limitViolations++;
    polls.time.push(next);
    polls.ttr.push(ttr);
    polls.requested.push(requested);
    polls.cap.push(cap);
    polls.y.push((Math.abs(trace[next] - trace[now]) - coherency) / coherency);
    polls.violated.push(log.violated);

    const work = next + k * WORK.poll + (log.fitsAccepted + log.fitsRejected) * WORK.fit;
    if (work >= nextYield) {
      nextYield = work + WORK.perYield;
      yield next / trace.length;
    }
  }
}
