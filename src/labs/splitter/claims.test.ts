import { deviation, mean, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { CASES } from './cases.ts';
import { splitterPresets, splitterScenario } from './presets.ts';
import { measure, simulate } from './simulate.ts';

const ROUND_ROBIN = { kind: 'round-robin' };
const REROUTE = { kind: 'reroute' };
const WAIT_LENGTH = { kind: 'wait-length' };
const method = (settings = {}) => ({ kind: 'blocking-rate', ...settings });
const index = (form) => ({ kind: 'congestion-index', form });
const PATIENCE = { timeout: 60_000 };

describe.each([1, 2, 3])('seed %i', PATIENCE, (seed) => {
  const run = (input, controller) => finish(simulate(splitterScenario({ ...input, controller, seed })));
  const metrics = (input, controller) => finish(measure(splitterScenario({ ...input, controller, seed })));
  const efficiency = (input, controller) => metrics(input, controller).efficiency;

  test('the slowest worker gates round robin, and only blocking shows which it is', () => {
    const { metrics, series } = run(CASES.oneTenfold, ROUND_ROBIN);
    expect(metrics.throughput / (3 * 200)).toBeCloseTo(1, 2);
    for (const row of series.throughput) expect(Math.abs(row[50] - series.throughput[0][50])).toBeLessThan(1.1);
    expect(series.blockingRate.map((row) => row[50])).toEqual([expect.closeTo(1 - 600 / 6300, 2), 0, 0]);
    expect(metrics.blockedSends).toBeLessThan(1 / 30);
  });

  test.each([40, 100, 200, 333])('at weight %i the blocking rate is constant at 1 − μR/(λw)', (weight) => {
    const input = { ...CASES.oneTenfold, sendRate: 4000, duration: 60 };
    const rates = run(input, { kind: 'fixed', share: weight / 1000 }).series.blockingRate[0].subarray(5);
    expect(Math.abs(mean(rates) - Math.max(0, 1 - (200 * 1000) / (4000 * weight)))).toBeLessThan(0.002);
    // A period holds a whole number of waits, each W/μ long, so readings scatter by up to half of one.
    expect(deviation(rates)).toBeLessThan(11 / 200 / 2);
  });

  test('among equal workers blocking is rare, and one leader at a time takes it', () => {
    const calm = metrics({}, ROUND_ROBIN);
    expect(calm.blockedSends).toBeLessThan(0.002);
    expect(calm.leaderShare).toBeGreaterThan(0.85);
    expect(calm.leaderChanges).toBeGreaterThan(2);
    expect(calm.leaderChanges).toBeLessThan(20);
    expect(metrics({ duration: 60, service: 'exponential' }, ROUND_ROBIN).leaderShare).toBeLessThan(0.7);
    expect(metrics({ duration: 20, wake: 1 }, ROUND_ROBIN).blockedSends).toBeGreaterThan(0.1);
  });

  test('rerouting fails across a wide speed gap, unless the splitter wakes at the first free slot', () => {
    expect(efficiency(CASES.oneHundredfold, REROUTE)).toBeLessThan(0.2);
    expect(efficiency({ ...CASES.oneTenfold, duration: 30, wake: 1 }, REROUTE)).toBeGreaterThan(0.99);
    expect(efficiency({ ...CASES.twoHosts, duration: 30 }, REROUTE)).toBeGreaterThan(0.99);
  });

  test('at medium cost, rerouting moves 0.4% of tuples and gains under 2%', () => {
    const medium = { ...splitterPresets.rerouteMedium.scenario, duration: 3 };
    const { rerouted, throughput } = metrics(medium, REROUTE);
    expect(rerouted).toBeCloseTo(0.004, 3);
    expect(throughput / metrics(medium, ROUND_ROBIN).throughput).toBeLessThan(1.02);
  });

  test('without history the weights oscillate; the linear index is calm too', () => {
    const churn = (controller) => metrics(CASES.threeEqual, controller).churn;
    expect(churn(index('clipped'))).toBeGreaterThan(0.08);
    expect(churn(method({ history: false }))).toBeGreaterThan(0.08);
    expect(churn(method())).toBeLessThan(0.02);
    expect(churn(index('linear'))).toBeLessThan(0.02);
  });

  test('exploration wins back a freed worker, and wait length does it sooner', () => {
    const freed = { loads: [{ worker: 1, until: 50 }] };
    expect(metrics(freed, method({ exploration: 0 })).recoveryTime).toBeNull();
    const exploring = metrics(freed, method());
    expect(exploring.efficiency).toBeGreaterThan(0.85);
    const { recoveryTime } = metrics(freed, WAIT_LENGTH);
    expect(recoveryTime).toBeGreaterThan(0);
    expect(recoveryTime).toBeLessThan(exploring.recoveryTime / 2);
  });

  test('a small merge buffer puts the blame on fast workers', () => {
    const cramped = { ...CASES.oneTenfold, duration: 60, mergeBuffer: 32 };
    expect(efficiency(cramped, method())).toBeLessThan(0.3);
    expect(efficiency(cramped, { kind: 'oracle' })).toBeGreaterThan(0.99);
  });

  test('the method balances a few workers alone, and needs clustering for 64', () => {
    expect(efficiency(CASES.oneHundredfold, method())).toBeGreaterThan(0.85);
    expect(efficiency(CASES.twoHosts, method())).toBeGreaterThan(0.95);
    expect(efficiency(CASES.threeGroups, method())).toBeLessThan(0.5);

    const { metrics, series } = run(CASES.threeGroups, method({ clustering: true }));
    expect(metrics.efficiency).toBeGreaterThan(0.7);
    const groupOf = (j) => Math.min(2, Math.floor(j / 20));
    const misfiled = sum(series.cluster, (row, j) => Number(groupOf(row.at(-1) - 1) !== groupOf(j)));
    expect(misfiled).toBeLessThanOrEqual(4);
  });

  test.each(Object.keys(CASES))('wait length reaches 0.90 of capacity on %s', (name) => {
    expect(efficiency(CASES[name], WAIT_LENGTH)).toBeGreaterThanOrEqual(0.9);
  });
});
