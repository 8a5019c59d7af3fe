import { range } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { initialPlacement } from './limits.ts';
import { Mix } from './mix.ts';
import { enumeratePlans, uncalibrated } from './plans.ts';
import { figure2 } from './presets.ts';
import { choosePlans, rankPlans } from './routing.ts';
import { proposeCopies, withCopies } from './what-if.ts';

const scenario = figure2();
const [query] = scenario.queries;
const { controller } = scenario;
const placement = initialPlacement(scenario);
const plans = enumeratePlans(scenario, query, placement);
const believing = (changes) => ({ ...uncalibrated(4), ...changes });
const names = (costed) => costed.map(({ plan }) => plan.name);

describe('plans', () => {
  test('Figure 2 has nine, p1 to p9', () => {
    expect(plans.map(({ name }) => name).sort()).toEqual(range(1, 10).map((number) => `p${number}`));
  });

  test('a new replica adds plans and renames none', () => {
    const before = plans.map(({ name }) => name);
    const after = enumeratePlans(scenario, query, withCopies(placement, [{ table: 0, server: 1 }]), plans);
    expect(after.slice(0, 9).map(({ name }) => name)).toEqual(before);
    expect(new Set(after.map(({ name }) => name)).size).toBe(4 * 3);
  });

  test('a very costly server is excluded, unless nothing else is left', () => {
    const kept = (factor) => names(rankPlans(plans, believing({ factor }), controller).kept);
    expect(kept([11, 1, 1, 1])).toEqual(['p3', 'p4']);
    expect(kept([11, 1, 11, 1])).toHaveLength(4);
  });

  test('a server that is down takes its plans with it', () => {
    const ranking = (up) => rankPlans(plans, believing({ up }), controller);
    expect(names(ranking([true, false, true, true]).kept)).toEqual(['p6', 'p4']);
    expect(choosePlans(ranking([false, true, false, true]), 10, 1, controller).rule).toBe('all-down');
  });
});

test('a group is led by the costliest plan within the goal, stays in the band and shares no server', () => {
  const factor = fc.array(fc.double({ min: 0.3, max: 4, noNaN: true }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(factor, fc.integer({ min: 1, max: 60 }), (factor, goal) => {
      const ranking = rankPlans(plans, believing({ factor }), controller);
      const { rule, group } = choosePlans(ranking, goal, 1, controller);
      const costs = ranking.kept.map(({ cost }) => cost);
      const meeting = costs.filter((cost) => cost <= goal);
      expect(rule).toBe(meeting.length > 0 ? 'best-match' : 'near-cheapest');
      expect(group[0].cost).toBe(meeting.length > 0 ? Math.max(...meeting) : Math.min(...costs));
      const inGroup = group.map(({ cost }) => cost);
      expect(Math.max(...inGroup)).toBeLessThanOrEqual(1.2 * Math.min(...inGroup));
      const servers = group.flatMap(({ plan }) => plan.parts.map(({ server }) => server));
      if (rule === 'best-match') expect(new Set(servers).size).toBe(servers.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

describe('a mix', () => {
  const [a, b] = plans;
  const always = () => true;
  const draw = (mix, count) => range(count).map(() => mix.next());

  test('takes turns over an even group', () => {
    const mix = new Mix();
    mix.steer([a, b], 1, always);
    expect(draw(mix, 4)).toEqual([a, b, a, b]);
  });

  test('closes the gap by the gain in each cycle', () => {
    const mix = new Mix();
    mix.steer([a], 0.1, always);
    const moved = range(3).map(() => mix.steer([b], 0.1, always));
    expect(moved).toEqual([0.1, 0.09, 0.081].map((share) => expect.closeTo(share, 12)));
    expect(draw(mix, 1000).filter((plan) => plan === a)).toHaveLength(729);
  });

  test('leaves an unusable plan at once', () => {
    const mix = new Mix();
    mix.steer([a], 0.1, always);
    expect(mix.steer([b], 0.1, (plan) => plan !== a)).toBe(1);
  });
});

describe('what-if analysis', () => {
  const propose = (budget, held, changes = {}) => proposeCopies(scenario, query, budget, held, believing(changes));

  test('copies only the fragments that are too slow', () => {
    expect(propose(7, [[2], [1]]).copies).toEqual([{ table: 0, server: 0 }]);
    expect(propose(7, [[2], [3]]).copies.map(({ table }) => table)).toEqual([0, 1]);
  });

  test('reports the costs that it weighed when none will do', () => {
    expect(propose(4, [[2], [1]])).toMatchObject({ copies: [], considered: [{ cost: 6 }, { cost: 6 }, { cost: 13 }] });
  });

  test('whatever it advises gives a plan that meets the goal', () => {
    const four = (item) => fc.array(item, { minLength: 4, maxLength: 4 });
    const holders = fc.subarray(range(4), { minLength: 1 });
    const beliefs = fc.record({
      factor: four(fc.constantFrom(0.5, 1, 3)),
      up: four(fc.constantFrom(true, true, false)),
    });
    fc.assert(
      fc.property(fc.tuple(holders, holders), beliefs, fc.integer({ min: 3, max: 20 }), (held, changes, budget) => {
        const { copies } = propose(budget, held, changes);
        fc.pre(copies.length > 0);
        const after = enumeratePlans(scenario, query, withCopies(held, copies));
        expect(rankPlans(after, believing(changes), controller).kept[0].cost).toBeLessThanOrEqual(budget);
      }),
      { seed: 1 },
    );
  });

  test('never advises a copy that passes the limit on plans', () => {
    const crowded = figure2({
      servers: range(5).map((index) => ({ name: `S${index}`, work: index < 4 ? 10 : 1 })),
      tables: [{ name: 't', replicas: ['S0', 'S1', 'S2', 'S3'] }],
      queries: [{ name: 'Q1', fragments: range(4).map(() => ({ table: 't' })) }],
    });
    const proposal = proposeCopies(crowded, crowded.queries[0], 2, initialPlacement(crowded), uncalibrated(5));
    expect(proposal).toMatchObject({ copies: [], atPlanLimit: true });
  });
});
