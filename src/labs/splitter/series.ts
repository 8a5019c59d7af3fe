import { range, sum } from 'd3-array';
import { weightsFor } from './policies/fox.ts';
import type { Period, Region } from './region.ts';
import { periodCount, periodsPerSample, type SplitterScenario, workerCount } from './scenario.ts';
import { capacityBetween, phaseAt } from './speeds.ts';

/** Means over each sample. Those for each connection are indexed [connection][sample]. */
export interface Series {
  /** When each sample starts, in seconds. */
  time: Float64Array;
  /** Tuples merged a second, and the most that could be. */
  output: Float64Array;
  capacity: Float64Array;
  /** Shares of the total weight: the policy's and the oracle's. */
  weight: Float64Array[];
  oracleWeight: Float64Array[];
  /** Tuples sent a second. */
  throughput: Float64Array[];
  blockingRate: Float64Array[];
  /** The lowest-numbered worker in each one's cluster as the sample ends. Empty without clustering. */
  cluster: Float64Array[];
}

function sharesOf(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Averages periods into a bounded number of samples. */
export function seriesRecorder(scenario: SplitterScenario, { plant, policy, phases }: Region) {
  const { period: T, controller, totalWeight } = scenario;
  const periods = periodCount(scenario);
  const stride = periodsPerSample(scenario);
  const line = () => new Float64Array(Math.ceil(periods / stride));
  const lines = () => range(workerCount(scenario)).map(line);
  const series: Series = {
    time: line().map((_, sample) => sample * stride * T),
    output: line(),
    capacity: line(),
    weight: lines(),
    oracleWeight: lines(),
    throughput: lines(),
    blockingRate: lines(),
    cluster: controller.kind === 'blocking-rate' && controller.clustering ? lines() : [],
  };
  const oracleShares = new Map(phases.map((phase) => [phase, sharesOf(weightsFor(phase.speeds, totalWeight))]));
  let complete = 0;

  return {
    add({ index, weights, reading }: Period): void {
      const sample = Math.floor(index / stride);
      const size = Math.min(stride, periods - sample * stride);
      const addEach = (rows: Float64Array[], values: ArrayLike<number>) => {
        for (let j = 0; j < rows.length; j++) rows[j][sample] += values[j] / size;
      };
      series.output[sample] += plant.output[index] / T / size;
      series.capacity[sample] += capacityBetween(phases, index * T, (index + 1) * T) / T / size;
      addEach(series.weight, sharesOf(weights));
      addEach(series.oracleWeight, oracleShares.get(phaseAt(phases, index * T)) as number[]);
      addEach(series.throughput, reading.throughput);
      addEach(series.blockingRate, reading.blockingRate);
      for (const [j, first] of policy.clusters?.entries() ?? []) series.cluster[j][sample] = first + 1;
      if (index + 1 === sample * stride + size) complete++;
    },

    /** A copy of the samples finished so far. */
    read(): Series {
      const cut = (values: Float64Array) => values.slice(0, complete);
      const entries = Object.entries(series).map(([name, held]) => [
        name,
        Array.isArray(held) ? held.map(cut) : cut(held),
      ]);
      return Object.fromEntries(entries);
    },
  };
}
