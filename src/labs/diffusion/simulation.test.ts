import { mean, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { anyScenario, campusOf } from './fixtures/scenarios.ts';
import { has } from './function-sets.ts';
import { inspect } from './inspect.ts';
import { Network } from './network.ts';
import { diffusionScenario } from './presets.ts';
import { effectiveLoadsAt, journeyOf } from './replay.ts';
import { imbalanceOf, run } from './run.ts';
import { prepare, Simulation } from './simulation.ts';

const property = (check) => fc.assert(fc.property(anyScenario, check), { seed: 1, numRuns: 120 });
const runWith = (fields) => finish(run(diffusionScenario(fields)));

describe('in any scenario', () => {
  test('weight is conserved in every round, and the replay agrees on where it is', () => {
    property((scenario) => {
      const result = finish(run(scenario));
      const simulation = finish(prepare(scenario));
      const { network, service } = simulation;
      const { weight } = network.tasks;
      while (!simulation.over) {
        finish(simulation.step());
        const served = sum(weight, (taskWeight, task) => (service.ranOn[task] >= 0 ? taskWeight : 0));
        expect(sum(network.load) + served).toBe(sum(weight));
        if (network.round > 12) continue;
        const loads = Float64Array.from(network.load, (load, node) => load / network.nodes.capacity[node]);
        expect(effectiveLoadsAt(result, network.round)).toEqual(loads);
      }
    });
  });

  test('tasks move only along links, and run once, where their function is', () => {
    property((scenario) => {
      const { tasks, moves, nodes, metrics } = finish(run({ ...scenario, service: true }));
      const { neighbours } = finish(prepare(scenario)).network.graph;
      const place = tasks.home.slice();
      const legal = Array.from(moves.task, (task, move) => {
        const from = place[task];
        place[task] = moves.to[move];
        return from === moves.from[move] && neighbours[from].includes(place[task]);
      });
      expect(legal).not.toContain(false);
      expect(tasks.ranOn).toEqual(place);
      expect(tasks.ranOn.every((node, task) => has(nodes.functions[node], tasks.needs[task]))).toBe(true);
      expect(Object.values(metrics).every((value) => value === null || Number.isFinite(value))).toBe(true);
      if (!scenario.controller.blind) expect(metrics.misplaced).toBe(0);
    });
  });

  test('no node works faster than its capacity', () => {
    property((scenario) => {
      const { tasks, nodes } = finish(run({ ...scenario, service: true }));
      const freeAt = new Float64Array(nodes.capacity.length);
      for (const task of range(scenario.tasks).sort((a, b) => tasks.finishedAt[a] - tasks.finishedAt[b])) {
        const node = tasks.ranOn[task];
        const least = tasks.weight[task] / (0.2 * nodes.capacity[node]);
        expect(tasks.finishedAt[task] - freeAt[node]).toBeGreaterThan(least - 1e-6);
        freeAt[node] = tasks.finishedAt[task];
      }
    });
  });

  test('skipping the turns of nodes without news changes nothing', () => {
    property((scenario) => {
      const eager = finish(prepare(scenario));
      const { turn } = eager.balancer;
      eager.balancer.turn = (node) => {
        eager.network.stirred[node] = 1;
        turn(node);
      };
      while (!eager.over) finish(eager.step());
      expect(eager.network.moves.to).toEqual([...finish(run(scenario)).moves.to]);
    });
  });

  test('a node’s view lists the moves that it made, and a true reason for stopping', () => {
    property((drawn) => {
      const scenario = { ...drawn, controller: { ...drawn.controller, blind: false } };
      const { moves, tasks, nodes } = finish(run(scenario));
      const [node, round] = [moves.from.at(-1) ?? 0, moves.round.at(-1) ?? 0];
      const { neighbours } = finish(inspect({ scenario, node, round }));
      const made = range(moves.task.length).filter((move) => moves.round[move] === round && moves.from[move] === node);
      expect(neighbours.flatMap(({ node, sent }) => sent.map((weight) => [node, weight]))).toEqual(
        made.map((move) => [moves.to[move], tasks.weight[moves.task[move]]]),
      );
      for (const { node: other, reason, sent, room } of neighbours) {
        expect(sum(sent)).toBeLessThanOrEqual((room ?? 0) + 1e-6);
        if (reason.kind === 'room') expect(reason.weight).toBeGreaterThan(reason.left);
        if (reason.kind === 'function') expect(has(nodes.functions[other], reason.needs)).toBe(false);
      }
    });
  });
});

describe('cases worked by hand', () => {
  /** One round in which only node 0, which holds all the tasks, takes its turn. */
  function firstTurn(capacities, otherLoads, weights, controller) {
    const scenario = diffusionScenario({ campus: campusOf(capacities.map((c) => [c, 'a'])), controller, tasks: 1 });
    const { nodes, graph } = finish(prepare(scenario)).network;
    const all = [...weights, ...otherLoads.flatMap((load) => range(load).map(() => 1))];
    const home = [...weights.map(() => 0), ...otherLoads.flatMap((load, index) => range(load).map(() => index + 1))];
    const tasks = { weight: Uint8Array.from(all), needs: new Uint8Array(all.length), home: Int32Array.from(home) };
    const simulation = new Simulation(new Network({ ...scenario, tasks: all.length }, nodes, tasks, graph));
    finish(simulation.balance((node) => node === 0 && simulation.balancer.turn(0)));
    const { moves, broadcastMessages } = simulation.network;
    return { sent: moves.task.map((task, move) => [moves.to[move], all[task]]), broadcastMessages };
  }

  // Loads 16, 4, 0 on capacities 1, 2, 1: l_avg = 5, and the rooms are 6 and 5.
  const turnOf = (controller) => firstTurn([1, 2, 1], [4, 0], [5, 1, 4, 2, 4], controller);

  test('procedure LB fills the heaviest assistant first, with the lightest tasks', () => {
    const { sent, broadcastMessages } = turnOf({});
    expect(sent).toEqual([
      [1, 1],
      [1, 2],
      [2, 4],
    ]);
    // Three nodes tell two neighbours each, at the start and again after the turn.
    expect(broadcastMessages).toBe(12);
  });

  test('our order fills the lightest first', () => {
    expect(turnOf({ assistantOrder: 'lightest' }).sent).toEqual([
      [2, 1],
      [2, 2],
      [1, 4],
    ]);
  });

  test('nearest neighbour sends up to the levelling weight, 8, to the lightest', () => {
    expect(turnOf({ kind: 'nearest' }).sent).toEqual([
      [2, 1],
      [2, 2],
      [2, 4],
    ]);
  });

  test('original neighbourhood sends two thirds of each gap: 6.2 of 9.3, then 4.3 of 6.5', () => {
    expect(turnOf({ kind: 'original' }).sent).toEqual([
      [1, 1],
      [1, 2],
      [2, 4],
    ]);
  });

  test('without balancing, completion times are running sums of weight over speed', () => {
    const { tasks, nodes, metrics } = runWith({ nodes: 20, tasks: 300, controller: { kind: 'none' } });
    const work = new Float64Array(20);
    const times = Array.from(tasks.home, (node, task) => {
      work[node] += tasks.weight[task];
      return work[node] / (0.2 * nodes.capacity[node]);
    });
    expect(metrics.responseTime).toBeCloseTo(mean(times), 9);
    expect(metrics.throughput).toBeCloseTo(300 / Math.max(...times), 9);
    expect(metrics.messages).toBe(0);
  });

  test('the first B messages delay every task by h for each neighbour', () => {
    const campus = campusOf([
      [1, 'a'],
      [1, 'b'],
      [1, 'c'],
    ]);
    const fields = { campus, tasks: 30, graph: 'random', start: { kind: 'spread' } };
    const delay = runWith({ ...fields, messageDelay: 0.1 }).metrics.responseTime - runWith(fields).metrics.responseTime;
    expect(delay).toBeCloseTo(0.2, 9);
  });

  test('imbalance is 0 for loads in proportion to capacity, and 1 with half the capacity idle', () => {
    expect(imbalanceOf(Int32Array.of(2, 6), Int32Array.of(1, 3))).toBe(0);
    expect(imbalanceOf(Int32Array.of(0, 3, 6), Int32Array.of(3, 1, 2))).toBeCloseTo(1, 12);
  });
});

describe('the start', () => {
  test.each([0.25, 0.5, 0.75])('leaves %f of the nodes idle', (share) => {
    const { tasks } = runWith({ nodes: 100, start: { share }, controller: { kind: 'none' } });
    expect(new Set(tasks.home).size).toBe(100 * (1 - share));
  });

  test('spreads effective loads by the share asked for', () => {
    const result = runWith({ nodes: 200, tasks: 60_000, start: { kind: 'spread', share: 0.5 }, service: false });
    // A uniform spread of v has a standard deviation of v / sqrt(3).
    expect(result.series.imbalance[0]).toBeCloseTo(0.5 / Math.sqrt(3), 1);
  });
});

describe('an order', () => {
  const cafeterias = [
    [1, 'ab'],
    [5, 'ab'],
    [5, 'b'],
  ];
  const order = (meal, round) => runWith({ tasks: 40, campus: campusOf(cafeterias, [{ meal, round }], 'abc') });

  test.each([0, 7, 30])('in round %i goes to the least loaded cafeteria that serves it', (round) => {
    const result = order('a', round);
    const [{ node, choices, task }] = result.receipts;
    const without = effectiveLoadsAt(runWith({ tasks: 40, campus: campusOf(cafeterias, [], 'abc') }), round);
    expect(choices.map((choice) => choice.node)).toEqual([0, 1]);
    expect(node).toBe(without[0] <= without[1] ? 0 : 1);
    expect(result.tasks.ranOn[task]).toBe(journeyOf(result, task).at(-1)?.to ?? node);
  });

  test('after the rush waits only for its own cooking', () => {
    const { tasks } = order('a', 5000);
    expect(tasks.finishedAt[40] - 5000).toBeCloseTo(3 / (0.2 * [1, 5][tasks.ranOn[40]]), 9);
  });

  test('that nobody serves is turned away and counts for nothing', () => {
    const { receipts, metrics } = order('c', 3);
    expect(receipts).toEqual([{ task: 40, node: -1, choices: [] }]);
    expect(metrics).toEqual(runWith({ tasks: 40, campus: campusOf(cafeterias, [], 'abc') }).metrics);
  });
});

describe('refusals', () => {
  test.each([
    [{ nodes: 10_001 }, 'nodes: must be at most 10,000'],
    [
      { nodes: 4473, graph: 'random', randomGraph: { dense: true } },
      'randomGraph.dense: a dense graph would need more',
    ],
    [
      {
        campus: campusOf(
          [
            [1, 'a'],
            [1, 'b'],
          ],
          [],
          'a',
        ),
      },
      'campus.cafeterias.1.menu: "b" is not in the list',
    ],
    [
      {
        campus: campusOf(
          [
            [1, 'a'],
            [1, 'a'],
          ],
          [],
          'aa',
        ),
      },
      'campus.meals.1: "a" is listed twice',
    ],
    [
      {
        campus: campusOf([
          [1, 'a'],
          [1, ''],
        ]),
      },
      'campus.cafeterias.1.menu: needs at least one meal',
    ],
    [{ nodes: 4000, overlay: { clusterSize: 1 } }, 'overlay.clusterSize: gives more than 1,000,000 long links'],
  ])('%#', (fields, message) => {
    expect(() => runWith(fields)).toThrow(message);
  });
});
