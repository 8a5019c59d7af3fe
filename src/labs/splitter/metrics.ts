import { maxIndex, sum } from 'd3-array';
import { ratio } from '../../core/statistics.ts';
import { RECOVERED, RECOVERY_PERIODS, STEADY_SHARE } from './metrics-info.ts';
import type { Counters } from './plant.ts';
import type { Period, Region } from './region.ts';
import { periodCount, type SplitterScenario } from './scenario.ts';
import { capacityBetween } from './speeds.ts';

export type SplitterMetrics = {
  efficiency: number | null;
  overallEfficiency: number | null;
  throughput: number | null;
  recoveryTime: number | null;
  latency: number | null;
  churn: number | null;
  blockedSends: number | null;
  rerouted: number | null;
  leaderShare: number | null;
  leaderChanges: number;
  clusters: number | null;
  tuples: number;
};

/** Takes the metrics period by period, so that they do not depend on how the series are averaged. */
export function metricsRecorder(scenario: SplitterScenario, { plant, policy, phases }: Region) {
  const T = scenario.period;
  const firstSteady = Math.floor(periodCount(scenario) * (1 - STEADY_SHARE));
  let seen = 0;
  let atSteady: Counters | undefined;
  let previousWeights = policy.weights;
  let leader = -1;
  const steady = { moved: 0, blocking: 0, leaderBlocking: 0, leaderChanges: 0 };

  const merged = (first: number, end: number) => sum(plant.output.subarray(first, end));
  const efficiency = (first: number, end: number) =>
    ratio(merged(first, end), capacityBetween(phases, first * T, end * T));

  function recoveryTime(): number | null {
    const lastChange = phases.findLast(({ from }) => from < seen * T)?.from ?? 0;
    for (let first = Math.ceil(lastChange / T); first + RECOVERY_PERIODS <= seen; first++) {
      if ((efficiency(first, first + RECOVERY_PERIODS) ?? 0) >= RECOVERED) return Math.max(0, first * T - lastChange);
    }
    return null;
  }

  return {
    add({ index, weights, reading: { blockingRate } }: Period): void {
      seen = index + 1;
      if (seen === firstSteady) atSteady = plant.counters();
      if (index >= firstSteady) {
        steady.moved += sum(weights, (weight, j) => Math.abs(weight - previousWeights[j])) / 2 / sum(weights);
        const most = maxIndex(blockingRate);
        if (blockingRate[most] > 0) {
          steady.blocking += sum(blockingRate);
          steady.leaderBlocking += blockingRate[most];
          if (leader >= 0 && most !== leader) steady.leaderChanges++;
          leader = most;
        }
      }
      previousWeights = weights;
    },

    read(): SplitterMetrics {
      const now = plant.counters();
      const before = atSteady ?? now;
      const sends = sum(now.sent) - sum(before.sent);
      const steadyPeriods = seen - firstSteady;
      return {
        efficiency: efficiency(firstSteady, seen),
        overallEfficiency: efficiency(0, seen),
        throughput: ratio(merged(firstSteady, seen), steadyPeriods * T),
        recoveryTime: recoveryTime(),
        latency: ratio(now.latency - before.latency, sends),
        churn: ratio(steady.moved, steadyPeriods),
        blockedSends: ratio(sum(now.blocks) - sum(before.blocks), sends),
        rerouted: ratio(now.rerouted - before.rerouted, sends),
        leaderShare: ratio(steady.leaderBlocking, steady.blocking),
        leaderChanges: steady.leaderChanges,
        clusters: policy.clusters ? new Set(policy.clusters).size : null,
        tuples: merged(0, seen),
      };
    },
  };
}
