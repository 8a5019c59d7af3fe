import { firstViolation } from '../coherency.ts';
import type { PollingScenario } from '../scenario.ts';
import { identifyThenControl } from './identify.ts';
import { lqrLaw } from './lqr.ts';
import type { Poller, RunLog } from './poller.ts';
import { proportionalLaw } from './proportional.ts';
import { volatilityPoller } from './volatility.ts';

export function createPoller(scenario: PollingScenario, trace: Float64Array, log: RunLog): Poller {
  const { controller, coherency, identification, seed } = scenario;
  const { time } = log.polls;
  switch (controller.kind) {
    case 'proportional':
      return identifyThenControl(proportionalLaw(controller, log), identification, seed, log);
    case 'lqr':
      return identifyThenControl(lqrLaw(controller, log), identification, seed, log);
    case 'volatility':
      return volatilityPoller(controller, trace, coherency, log);
    case 'timer':
      return () => controller.interval;
    case 'clairvoyant':
      return (k) => firstViolation(trace, time[k], coherency) - time[k];
    case 'manual':
      return (k) => controller.intervals[k] ?? trace.length;
  }
}
