import { max, mean, range, sum } from 'd3-array';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { mostTypical } from './clusters.ts';
import { anyScenario, campusOf } from './fixtures/scenarios.ts';
import { areSimilar, membersOf, similarity, sizeOf } from './function-sets.ts';
import { buildGraph } from './graph.ts';
import { measureShape } from './graph-shape.ts';
import { layOut } from './layout.ts';
import { listLinks } from './links.ts';
import { diffusionScenario } from './presets.ts';
import { createNodes } from './world.ts';

const property = (check, numRuns = 100) => fc.assert(fc.property(anyScenario, check), { seed: 2, numRuns });

function build(scenario) {
  const { functions } = createNodes(scenario);
  return { functions, ...finish(buildGraph(scenario, functions)) };
}

function hopsFrom(neighbours, source) {
  const hops = new Map([[source, 0]]);
  for (const [node, distance] of hops) {
    for (const other of neighbours[node]) if (!hops.has(other)) hops.set(other, distance + 1);
  }
  return hops;
}

test('similarity is what two sets share, less what each has alone', () => {
  const set = fc.nat(2 ** 30 - 1);
  const check = (a, b) => {
    const [first, second] = [membersOf(a), membersOf(b)];
    const common = first.filter((member) => second.includes(member)).length;
    expect(similarity(a, b)).toBe(common - (first.length - common) - (second.length - common));
  };
  fc.assert(fc.property(set, set, check), { seed: 2 });
});

test('each node is in one cluster of at most M, led by a member with the most functions', () => {
  property((scenario) => {
    const { clusters, functions } = build({ ...scenario, graph: 'overlay' });
    expect(clusters.flatMap(({ members }) => members).sort((a, b) => a - b)).toEqual(range(scenario.nodes));
    for (const { members, master } of clusters) {
      expect(members.length).toBeLessThanOrEqual(scenario.overlay.clusterSize);
      expect(members).toContain(master);
      expect(sizeOf(functions[master])).toBe(max(members, (node) => sizeOf(functions[node])));
    }
  });
});

test('the most typical set is the first of those that are similar to the most others', () => {
  const lists = fc.integer({ min: 1, max: 12 }).chain((functions) => {
    const set = fc.integer({ min: 1, max: 2 ** functions - 1 });
    return fc.array(set, { minLength: 1, maxLength: 60, size: 'max' });
  });
  const check = (sets) => {
    const likes = sets.map((set) => sets.filter((other) => areSimilar(set, other)).length);
    expect(finish(mostTypical(sets))).toBe(likes.indexOf(max(likes)));
  };
  fc.assert(fc.property(lists, check), { seed: 3 });
});

test('the source’s overlay links cluster mates and similar masters, and no one else', () => {
  property((scenario) => {
    const overlay = { ...scenario.overlay, outsideLinks: 0 };
    const { clusters, functions, neighbours } = build({ ...scenario, graph: 'overlay', overlay });
    const masters = overlay.longLinks ? clusters.map(({ master }) => master) : [];
    for (const { members } of clusters) {
      for (const node of members) {
        const far = masters.filter((other) => masters.includes(node) && areSimilar(functions[node], functions[other]));
        const expected = [...members, ...far].filter((other) => other !== node);
        expect(neighbours[node].toSorted()).toEqual(expected.sort());
      }
    }
  });
});

test('similar menus cluster together, and identical ones are still split', () => {
  const campus = campusOf(['abc', 'xy', 'ab', 'xy', 'abd', 'xy', 'xy', 'q'].map((menu) => [1, menu]));
  const { clusters } = build(diffusionScenario({ campus, overlay: { clusterSize: 3 } }));
  expect(clusters.map(({ members }) => members)).toEqual([[1, 3], [5, 6], [0, 2, 4], [7]]);
});

test('links run both ways, once, and the picture lists them all', () => {
  property((scenario) => {
    const { neighbours } = build(scenario);
    const { ends, count } = finish(listLinks(scenario));
    const drawn = Object.values(ends).flat();
    const bothWays = drawn.map((node, end) => `${node}-${drawn[end ^ 1]}`);
    const links = neighbours.flatMap((around, node) => around.map((other) => `${node}-${other}`));
    expect(new Set(links).size).toBe(links.length);
    expect(bothWays.sort()).toEqual(links.sort());
    expect(2 * sum(Object.values(count))).toBe(links.length);
  });
});

test.each([
  [{ degree: 2 }, 2],
  [{ degree: 10 }, 10],
  [{ degree: 10, dense: true }, 29.9],
])('the random graph %o is connected, with mean degree %f', (randomGraph, degree) => {
  const { neighbours } = build(diffusionScenario({ graph: 'random', nodes: 300, randomGraph }));
  expect(finish(measureShape(neighbours))).toMatchObject({ components: 1, meanDegree: degree });
});

test('clustering, diameter and components match plain counting', () => {
  property((scenario) => {
    const { neighbours } = build(scenario);
    const searches = neighbours.map((_, node) => hopsFrom(neighbours, node));
    const clustering = mean(neighbours, (around) => {
      const pairs = around.flatMap((a, index) => around.slice(0, index).map((b) => neighbours[a].includes(b)));
      return mean(pairs) ?? 0;
    });
    expect(finish(measureShape(neighbours))).toMatchObject({
      clustering: expect.closeTo(clustering, 12),
      diameter: max(searches, (hops) => max(hops.values())),
      components: Math.round(sum(searches, (hops) => 1 / hops.size)),
      largestComponent: max(searches, (hops) => hops.size) / scenario.nodes,
    });
  }, 50);
});

test('above 1,000 nodes the sample still finds the ends of a long path', () => {
  const path = range(1200).map((node) => [node - 1, node + 1].filter((other) => other >= 0 && other < 1200));
  expect(finish(measureShape(path)).diameter).toBe(1199);
});

test.each([10, 100, 1000])('the layout of %i nodes keeps them apart', (nodes) => {
  const { x, y } = finish(layOut(diffusionScenario({ nodes })));
  let closest = Infinity;
  for (const a of range(nodes))
    for (const b of range(a)) closest = Math.min(closest, Math.hypot(x[a] - x[b], y[a] - y[b]));
  expect(closest).toBeGreaterThan(0.8);
});
