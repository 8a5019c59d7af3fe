import { range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { Agenda } from './agenda.ts';
import { frameAt } from './frame.ts';
import { federationLab } from './index.ts';
import { readLog } from './log.ts';
import { federationPresets, figure2, twoReplicas } from './presets.ts';
import { POLICIES, PROBE_USES } from './scenario.ts';
import { simulate } from './simulate.ts';

const run = (scenario) => finish(simulate(scenario));
const oneServer = (server, changes) =>
  figure2({
    servers: [{ name: 'A', ...server }],
    tables: [{ name: 't', replicas: ['A'] }],
    queries: [{ name: 'q', fragments: [{ table: 't' }] }],
    classes: [{ name: 'c', query: 'q' }],
    controller: { kind: 'static' },
    ...changes,
  });

test('the agenda runs appointments by time, and ties in the order booked', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20), { maxLength: 60, size: 'max' }), (times) => {
      const agenda = new Agenda();
      const ran = [];
      for (const [index, time] of times.entries()) agenda.after(time, () => ran.push(index));
      while (agenda.nextTime < Infinity) agenda.runNext();
      expect(ran).toEqual(range(times.length).sort((a, b) => times[a] - times[b]));
    }),
    { seed: 1 },
  );
});

describe('the queues agree with theory', () => {
  test.each([0, 0.5, 1])('one slot with noise %f has the Pollaczek-Khinchine mean', (noise) => {
    const { metrics } = run(oneServer({ slots: 1, work: 0.5, load: 2 }, { noise, rate: 0.6, duration: 200_000 }));
    const expected = 1 + (0.6 * (1 + noise * noise)) / (2 * (1 - 0.6));
    expect(Math.abs(metrics.meanResponse / expected - 1)).toBeLessThan(0.03);
    expect(metrics.peakDemand).toBeCloseTo(0.6, 1);
  });

  test('with no waiting, a response is the slowest fragment, the merge and the other tiers', () => {
    const { metrics } = run(
      figure2({
        noise: 0,
        servers: [
          { name: 'A', slots: 1000, work: 2, load: 3, network: 0.5 },
          { name: 'B', slots: 1000, work: 1, network: 4 },
        ],
        integrator: { load: 2 },
        tables: [
          { name: 'a', replicas: ['A'] },
          { name: 'b', replicas: ['B'] },
        ],
        queries: [{ name: 'q', fragments: [{ table: 'a', size: 2 }, { table: 'b' }], merge: 1.5 }],
        classes: [{ name: 'c', query: 'q', otherTiers: 0.25 }],
      }),
    );
    expect(metrics.meanResponse).toBeCloseTo(2 * 2 * 3 + 0.5 + 1.5 * 2 + 0.25, 9);
  });

  test('arrivals follow the rate, its changes and the weights', () => {
    const classes = [1, 3].map((weight) => ({ name: `w${weight}`, query: 'q', weight }));
    const events = [
      { kind: 'rate', at: 10_000, value: 2 },
      { kind: 'rate', at: 15_000, value: 0 },
    ];
    const { arrivals } = run(oneServer({ work: 0.1 }, { rate: 0.5, classes, events })).series;
    expect(sum(arrivals[0].slice(0, 100)) / 1250).toBeCloseTo(1, 0.8);
    expect(sum(arrivals[1].slice(100, 150)) / 7500).toBeCloseTo(1, 1);
    expect(sum(arrivals[1].slice(150))).toBe(0);
  });
});

describe('overload', () => {
  test('is reported when demand passes capacity, with the server and the demand', () => {
    expect(run(oneServer({}, { rate: 0.76 })).overloads).toEqual([]);
    expect(run(oneServer({}, { rate: 0.88 })).overloads).toEqual([{ site: 0, demand: expect.closeTo(1.1, 1) }]);
  });

  test.each(POLICIES)('is reported under %s when all the servers together are too few', (kind) => {
    expect(run(figure2({ rate: 1.6, controller: { kind } })).metrics.overloaded).toBe(true);
  });

  test('is found when it starts late, and not once it has passed', () => {
    const load = (at, value) => ({ kind: 'load', at, server: 'A', value });
    expect(run(oneServer({}, { rate: 0.4, events: [load(19_000, 3)] })).metrics.overloaded).toBe(true);
    expect(run(oneServer({}, { rate: 0.4, events: [load(9000, 3), load(10_000, 1)] })).metrics.overloaded).toBe(false);
  });

  test('is found at the integrator', () => {
    expect(run(figure2({ integrator: { slots: 1, load: 2 } })).overloads).toMatchObject([{ site: 4 }]);
  });
});

describe('the controller', () => {
  test('calibrates the integrator, which changes the choice of plan', () => {
    const scenario = figure2({ rate: 0.1, events: [{ kind: 'integrator-load', at: 5000, value: 2 }] });
    const result = run(scenario);
    const goal20 = (cycle) => frameAt(scenario, result, cycle).classes[4].choice.group.map(({ plan }) => plan.name);
    expect(frameAt(scenario, result, 199).beliefs.integratorFactor).toBeCloseTo(2, 6);
    expect(goal20(49)).toEqual(['p4']);
    expect(goal20(199)).not.toContain('p4');
  });

  test('routes by the goal less the time in other tiers', () => {
    const classes = [0, 10].map((otherTiers) => ({ name: `c${otherTiers}`, query: 'Q1', goal: 20, otherTiers }));
    const scenario = figure2({ rate: 0.1, classes });
    const result = run(scenario);
    expect(frameAt(scenario, result, 100).classes.map(({ choice }) => choice.group[0].plan.name)).toEqual(['p4', 'p9']);
    expect(result.classes[1].meanResponse).toBeCloseTo(16.3, 0);
  });

  test('learns of a slow call only once it has finished', () => {
    const scenario = oneServer({ slots: 1000, work: 250, estimate: 5 }, { noise: 0, duration: 400, controller: {} });
    expect([...run(scenario).series.factor[0]]).toEqual([1, 1, 1, expect.closeTo(50, 9)]);
  });

  test('does not take an answer still crossing the network as a sign of life', () => {
    const scenario = figure2({
      ...federationPresets.demonstration.scenario,
      events: [{ kind: 'disable', at: 22, server: 'IRL' }],
    });
    expect([...run(scenario).series.believedUp[0].slice(3, 7)]).toEqual([1, 0, 0, 0]);
  });

  test('executes its own advice when told to, one copy after another', () => {
    const { scenario } = federationPresets.demonstration;
    const events = scenario.events.filter(({ kind }) => kind !== 'execute-advice');
    const { advice, metrics } = run({ ...scenario, events, advisor: { ...scenario.advisor, automatic: true } });
    expect(advice.map(({ at, executedAt, until }) => [executedAt - at, until - at])).toEqual([
      [0, 10],
      [0, 10],
    ]);
    expect(metrics.copies).toBe(2);
  });

  test('withdraws advice once the goal can be met again', () => {
    const goal = (at, value) => ({ kind: 'goal', at, class: 'users', value });
    const events = [goal(60, 0.5), goal(121, 10), { kind: 'execute-advice', at: 200 }];
    const { advice } = run(figure2({ ...federationPresets.demonstration.scenario, events }));
    expect(advice).toMatchObject([{ at: 75, until: 125, executedAt: null }]);
  });
});

test('the log of a cycle is what the calibration factor is made from', () => {
  const scenario = twoReplicas(9, { rate: 0.3, duration: 1000, controller: { smoothing: 1 } });
  const { lines, total } = finish(readLog({ scenario, cycle: 4 }));
  const onB = lines.filter(({ server }) => server === 1);
  const ratio = sum(onB, ({ response }) => response) / sum(onB, ({ estimate }) => estimate);
  expect(lines).toHaveLength(total);
  expect(run(scenario).series.factor[1][5]).toBeCloseTo(ratio, 12);
});

test('a long run streams, and watching it changes nothing', () => {
  const job = simulate(figure2());
  const lengths = [];
  let step = job.next();
  for (; !step.done; step = job.next()) lengths.push(step.value.partial().time.length);
  expect(new Set(lengths).size).toBeGreaterThan(5);
  expect(step.value).toEqual(run(figure2()));
});

test.each(Object.entries(federationPresets))('%s exports one row for each cycle', (_, { scenario }) => {
  const result = structuredClone(run(scenario));
  for (const { values } of federationLab.table(result)) expect(values).toHaveLength(result.time.length);
  expect(Object.keys(result.metrics).sort()).toEqual(Object.keys(federationLab.metrics).sort());
});

test('any small federation ends with finite figures, and every query is answered or fails', () => {
  const names = ['A', 'B', 'C'];
  const some = (...values) => fc.constantFrom(...values);
  const server = fc.record({
    slots: some(1, 4),
    work: some(1e-4, 1, 30, 1e7),
    network: some(0, 2),
    estimate: some(null, 1e-4, 5),
    failures: some(0, 0, 0.3, 1),
  });
  const at = fc.nat(220);
  const event = fc.oneof(
    fc.record({ kind: some('load', 'network'), at, server: some(...names), value: some(0.1, 1000) }),
    fc.record({ kind: some('disable', 'enable'), at, server: some(...names) }),
    fc.record({ kind: some('goal'), at, class: some('x', 'y'), value: some(1e-4, 3, 1e7) }),
    fc.record({ kind: some('rate', 'integrator-load'), at, value: some(0.1, 3) }),
    fc.record({ kind: some('execute-advice'), at }),
  );
  const replicas = fc.subarray(names, { minLength: 1 });
  const changes = fc.record({
    seed: fc.nat(99),
    rate: some(0, 1),
    noise: some(0, 3),
    servers: fc.tuple(...names.map((name) => server.map((fields) => ({ ...fields, name })))),
    tables: fc.tuple(...['s', 't'].map((name) => fc.record({ name: some(name), replicas }))),
    events: fc.array(event, { maxLength: 8 }),
    advisor: fc.record({ automatic: fc.boolean(), patience: some(1, 3), copyTime: some(0, 15) }),
    controller: fc.record({
      kind: some(...POLICIES),
      cycle: some(7, 10, 500),
      probes: some(...PROBE_USES),
      threshold: some(0, 50),
      excludeAbove: some(1, 10),
    }),
  });
  const queries = [{ name: 'q', fragments: [{ table: 's' }, { table: 't' }], merge: 1 }];
  const classes = [
    { name: 'x', query: 'q', goal: 4 },
    { name: 'y', query: 'q', goal: 40, otherTiers: 5 },
  ];
  fc.assert(
    fc.property(changes, (chosen) => {
      const scenario = figure2({ duration: 200, queries, classes, ...chosen });
      const result = run(scenario);
      const { series, metrics } = result;
      const numbers = [...Object.values(series).flat(2), Object.values(metrics)].flatMap((row) => [...row]);
      expect(numbers.filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([]);
      expect(sum([...series.answered, ...series.failed], (row) => sum(row))).toBe(metrics.queries);

      const last = result.time.length - 1;
      for (const [index, { choice }] of frameAt(scenario, result, last).classes.entries()) {
        expect(sum(series.share[index], (row) => row[last])).toBeCloseTo(1, 5);
        // The decision that the page recovers is the one that the run acted on.
        for (const { server } of choice.group.flatMap(({ plan }) => plan.parts))
          expect(series.share[index][server][last]).toBeGreaterThan(0);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
