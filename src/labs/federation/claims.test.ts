import { mean, range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { cycleAt, frameAt } from './frame.ts';
import { federationPresets, figure2, twoReplicas } from './presets.ts';
import { meanResponses } from './result.ts';
import { simulate } from './simulate.ts';
import { TOUR, tourEvents } from './tour.ts';

/** One run for each seed, with these controller settings over the scenario's own. */
function runs(scenario, controller = {}, seeds = 5) {
  return range(1, seeds + 1).map((seed) => {
    const seeded = figure2({ ...scenario, seed, controller: { ...scenario.controller, ...controller } });
    const result = finish(simulate(seeded));
    const frame = (time) => frameAt(seeded, result, cycleAt(seeded, result, time));
    return { ...result, frame };
  });
}

const average = (results, metric) => mean(results, ({ metrics }) => metrics[metric]);
const routes = (frame) =>
  frame.classes.map(({ choice }) =>
    choice.group
      .map(({ plan }) => plan.name)
      .sort()
      .join('+'),
  );
const meanBetween = ({ series }, from, to) =>
  sum(series.totalResponse[0].slice(from, to)) / sum(series.answered[0].slice(from, to));

describe('Figure 2', () => {
  test('the assignment follows from the rules, on paper and under load', () => {
    for (const { frame } of runs(figure2())) {
      for (const time of [0, 10_000, 20_000]) {
        expect(routes(frame(time))).toEqual(['p9', 'p9', 'p9', 'p3+p6', 'p4', 'p4', 'p4']);
        expect(frame(time).queries[0].ranking.dropped.map(({ why }) => why)).toEqual(Array(5).fill('eliminated'));
      }
      expect(frame(0).queries[0].ranking.kept.map(({ cost }) => cost)).toEqual([6, 13, 14, 18]);
    }
  });

  test('best match meets all seven goals where no baseline meets more than four', () => {
    for (const { metrics } of runs(figure2())) expect(metrics.goalsMet).toBe(7);
    for (const kind of ['static', 'cheapest', 'rotate'])
      for (const { metrics } of runs(figure2(), { kind })) expect(metrics.goalsMet).toBeLessThanOrEqual(4);
  });

  test('best match is not free: in light traffic it about doubles the mean', () => {
    const light = figure2({ rate: 0.3 });
    const price = average(runs(light), 'meanResponse') / average(runs(light, { kind: 'cheapest' }), 'meanResponse');
    expect(price).toBeCloseTo(2, 1);
  });

  test('load feeds back into the cost of p9', () => {
    const costOfP9 = (rate) =>
      mean(runs(figure2({ rate })), ({ frame }) =>
        mean(range(5000, 20_000, 100), (time) => {
          const { kept, dropped } = frame(time).queries[0].ranking;
          return [...kept, ...dropped].find(({ plan }) => plan.name === 'p9').cost;
        }),
      );
    const [light, heavy] = [0.75, 1].map(costOfP9);
    expect(light).toBeGreaterThan(6);
    expect(light).toBeLessThan(6.5);
    expect(heavy).toBeGreaterThan(6.8);
  });

  test('a query is spread only if its workload passes the threshold', () => {
    const light = figure2({ rate: 0.3 });
    for (const { frame } of runs(light, { threshold: 100 })) expect(routes(frame(10_000)).at(-1)).toBe('p4');
    for (const { frame } of runs(light, { threshold: 1000 })) expect(routes(frame(10_000)).at(-1)).toBe('p9');
  });

  test('with p7 on a server of its own the goal-10 class takes it from the start, and every goal is met', () => {
    for (const { frame, metrics } of runs(federationPresets.thirdReplica.scenario)) {
      expect(routes(frame(0))[2]).toBe('p7');
      expect(metrics.goalsMet).toBe(7);
    }
  });
});

describe('the demonstration', () => {
  const demonstration = federationPresets.demonstration.scenario;

  test('its routes and advice emerge on 20 of 20 seeds', () => {
    for (const result of runs(demonstration, {}, 20)) {
      const name = ({ server }) => result.names.servers[server];
      const route = ({ lookAt }) => result.frame(lookAt).classes[0].choice.group.map(({ plan }) => name(plan.parts[0]));
      expect(TOUR.flatMap(route)).toEqual(['IRL', 'IRL', 'SVL', 'ARC', 'SVL', 'ARC']);
      expect(result.advice.flatMap(({ copies }) => copies.map(name))).toEqual(['SVL', 'ARC']);
      expect(meanBetween(result, 0, 12)).toBeCloseTo(5.598, 1);
      expect(meanBetween(result, 48, 60)).toBeCloseTo(0.52, 1);
      expect(result.metrics.failed).toBeLessThanOrEqual(8);
    }
  });

  test('without the button, the advice stands and the query stays at IRL', () => {
    const [result] = runs({ ...demonstration, events: tourEvents(1) }, {}, 1);
    expect(result.advice).toMatchObject([{ copies: [{ server: 1 }], until: null, executedAt: null }]);
    expect(result.series.share[0][0].at(-1)).toBe(1);
  });

  test('a patience of one cycle takes jitter for trouble, and three does not', () => {
    const advised = (patience) =>
      runs({ ...federationPresets.jitter.scenario, advisor: { patience } }, {}, 20).filter(
        ({ advice }) => advice.length,
      );
    expect(advised(1)).toHaveLength(20);
    expect(advised(3)).toHaveLength(0);
  });

  test('each further cycle of patience delays the report of a lasting load by one cycle', () => {
    const events = [{ kind: 'load', at: 180, server: 'SVL', value: 4 }];
    const advisedAt = (patience) =>
      runs({ ...federationPresets.jitter.scenario, events, advisor: { patience } }).map(({ advice }) => advice[0].at);
    expect(advisedAt(5)).toEqual(advisedAt(1).map((at) => at + 4 * 5));
  });
});

describe('two replicas', () => {
  const loaded = federationPresets.loadedServer.scenario;
  const onA = ({ series }) => series.share[0][0];

  test('calibration leaves a loaded server within two cycles and returns within four', () => {
    const calibrated = runs(loaded);
    for (const result of calibrated) expect([29, 32, 59, 64].map((cycle) => onA(result)[cycle])).toEqual([1, 0, 0, 1]);
    const whileLoaded = (results) => mean(results, (result) => meanBetween(result, 30, 60));
    expect(whileLoaded(calibrated)).toBeLessThan(whileLoaded(runs(loaded, { kind: 'static' })) / 2);
  });

  test('without calibration by probes the traffic never returns', () => {
    for (const result of runs(loaded, { probes: 'availability' })) expect(sum(onA(result).slice(35))).toBe(0);
  });

  test('probes limit an outage to a few lost queries', () => {
    const { scenario } = federationPresets.unreliable;
    const outage = { ...scenario, events: scenario.events.slice(0, 2) };
    for (const result of runs(outage)) {
      expect(result.metrics.failed).toBeLessThan(12);
      expect(onA(result).at(-1)).toBe(1);
    }
    for (const { metrics } of runs(outage, { kind: 'static' })) expect(metrics.failed).toBeGreaterThan(160);
  });

  test('the reliability factor trades speed for fewer failures', () => {
    const flaky = twoReplicas(8, { rate: 0.2, events: [{ kind: 'failures', server: 'A', value: 0.2 }] });
    const [blind, wary] = [0, 20].map((errorPenalty) => runs(flaky, { kind: 'cheapest', errorPenalty }));
    expect(average(blind, 'failedShare')).toBeCloseTo(0.2, 1);
    expect(average(wary, 'failedShare')).toBeLessThan(0.01);
    expect(average(wary, 'meanResponse')).toBeGreaterThan(1.5 * average(blind, 'meanResponse'));
  });

  test('rotation removes a hot spot, where cheapest only moves it', () => {
    const { scenario } = federationPresets.hotSpot;
    const [fixed, cheapest, rotate] = ['static', 'cheapest', 'rotate'].map((kind) => runs(scenario, { kind }));
    for (const baseline of [fixed, cheapest])
      expect(average(rotate, 'meanResponse')).toBeLessThan(0.65 * average(baseline, 'meanResponse'));
    expect(average(cheapest, 'moved')).toBeGreaterThan(0.3);
  });

  test('the 20% band fails in heavier traffic, where a wider band or a lower gain does not', () => {
    // No plan meets this goal, so both policies rotate over the band and differ only in their gain.
    const busy = twoReplicas(5.5, { rate: 1, classes: [{ name: 'users', query: 'Q1', goal: 1 }] });
    expect(average(runs(busy, { kind: 'rotate' }), 'meanResponse')).toBeGreaterThan(30);
    expect(average(runs(busy, { kind: 'rotate', band: 0.5 }), 'meanResponse')).toBeLessThan(8);
    expect(average(runs(busy, { kind: 'gradual' }), 'meanResponse')).toBeLessThan(8);
  });
});

describe('moving gradually', () => {
  const { scenario } = federationPresets.swing;

  test('at rate 1.15 it takes at most a fifth of the time, on every seed, with no overload on either side', () => {
    const [atOnce, gradual] = ['qos', 'gradual'].map((kind) => runs(scenario, { kind }, 10));
    for (const [seed, { metrics }] of gradual.entries()) {
      expect(metrics.meanResponse).toBeLessThanOrEqual(atOnce[seed].metrics.meanResponse / 5);
      expect(metrics.moved).toBeLessThanOrEqual(atOnce[seed].metrics.moved / 5);
      expect([metrics.goalsMet, atOnce[seed].metrics.goalsMet]).toEqual([5, 0]);
      expect([metrics.overloaded, atOnce[seed].metrics.overloaded]).toEqual([false, false]);
    }
  });

  test('the source’s rule is the same loop with a gain of 1', () => {
    const [[atOnce], [gainOne]] = [{ kind: 'qos' }, { kind: 'gradual', gain: 1 }].map((kind) =>
      runs(scenario, kind, 1),
    );
    expect(gainOne.series).toEqual(atOnce.series);
  });

  test('its price is a slow move to a new replica', () => {
    const [atOnce, gradual] = ['qos', 'gradual'].map((kind) =>
      runs(federationPresets.demonstration.scenario, { kind }),
    );
    const afterCopy = (results) => mean(results, ({ series }) => mean(meanResponses(series, 0).slice(24, 36)));
    expect(afterCopy(atOnce)).toBeLessThan(0.5);
    expect(afterCopy(gradual)).toBeGreaterThan(1);
  });
});
