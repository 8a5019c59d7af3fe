import { max } from 'd3-array';
import { pow } from '../../../core/pow.ts';
import { type ControllerOf, type SplitterScenario, workerCount } from '../scenario.ts';
import { equalWeights, weightsFor } from './fox.ts';
import type { Policy } from './policy.ts';

/** A worker may beat its estimate by this factor before the estimate counts as wrong. */
const MARGIN = 1.05;

/** The splitter wakes once a worker has taken about W tuples, so it can time each worker by its own sleeps. */
export function waitLengthPolicy(settings: ControllerOf<'wait-length'>, scenario: SplitterScenario): Policy {
  const { sendBuffer: B, wake: W, totalWeight: R, sendRate } = scenario;
  const N = workerCount(scenario);
  const connections = Array.from({ length: N }, () => ({
    /** Tuples a second; 0 until the connection first blocks. */
    estimate: 0,
    /** Grows while the connection does not block, so that freed capacity is found. */
    inflation: 1,
    /** The queue there would be by now if the estimate were right. */
    impliedQueue: 0,
  }));
  let speeds: number[] | undefined;

  const policy: Policy = {
    weights: equalWeights(N, R),
    update({ blockingRate, blocks, throughput, elapsed }) {
      for (const [j, link] of connections.entries()) {
        if (blockingRate[j] > 0) {
          // On average the wait begins halfway through a tuple.
          const measured = ((W - 0.5) * blocks[j]) / (blockingRate[j] * elapsed);
          const trusted = link.estimate > 0 && link.impliedQueue <= B;
          link.estimate += (trusted ? 1 - pow(0.5, blocks[j]) : 1) * (measured - link.estimate);
          link.inflation = 1;
          link.impliedQueue = 0;
        } else if (link.estimate > 0) {
          link.impliedQueue = Math.max(0, link.impliedQueue + (throughput[j] - MARGIN * link.estimate) * elapsed);
          // A queue longer than the buffer would have blocked, so the worker has become faster: search quickly.
          const step = Math.max(1 + settings.optimism / N, link.impliedQueue > B ? settings.growth : 1);
          link.inflation = Math.min(link.inflation * step, sendRate / link.estimate);
        }
      }
      const fastest = max(connections, ({ estimate }) => estimate) as number;
      if (fastest === 0) return;
      speeds = connections.map(({ estimate, inflation }, j) =>
        Math.min(sendRate, estimate > 0 ? estimate * inflation : 2 * Math.max(fastest, throughput[j])),
      );
      policy.weights = weightsFor(speeds, R);
    },
    beliefs: () => ({ speeds }),
  };
  return policy;
}
