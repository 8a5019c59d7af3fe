// The figures in docs/diffusion.md. Each is a mean over seeds 1, 2, 3 and so on.
import { mean, range } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { METHODS } from './methods.ts';
import { diffusionPresets, diffusionScenario } from './presets.ts';
import { run } from './run.ts';

function measure(scenario, seeds) {
  const runs = range(1, seeds + 1).map((seed) => finish(run({ ...scenario, seed })).metrics);
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, mean(runs, (metrics) => metrics[key])]));
}

const race = (method, fields, seeds = 10) => measure(METHODS[method].apply(diffusionScenario(fields)), seeds);
const row = (metrics, keys) => keys.map((key) => Number(metrics[key].toPrecision(3))).join(' | ');
const COLUMNS = ['responseTime', 'throughput', 'messages', 'movement', 'imbalance'];

describe('at the defaults', () => {
  const blind = { controller: { blind: true } };
  const results = {
    none: race('none', {}),
    source: race('source', {}),
    lightestFirst: measure(diffusionScenario({ controller: { assistantOrder: 'lightest' } }), 10),
    ours: race('ours', {}),
    sourceOnRandom: measure(diffusionScenario({ graph: 'random' }), 10),
    original: race('original', {}),
    nearest: race('nearest', {}),
    originalBlind: race('original', blind),
    nearestBlind: race('nearest', blind),
  };
  const { source, ours, original, nearest } = results;

  test('the results are as published', () => {
    expect(
      Object.entries(results).map(([name, metrics]) => `${name} | ${row(metrics, COLUMNS)}`),
    ).toMatchInlineSnapshot(`
      [
        "none | 52.8 | 34.3 | 0 | 0 | 1.01",
        "source | 34 | 40 | 35.2 | 0.5 | 0.495",
        "lightestFirst | 32.5 | 39.7 | 33.2 | 0.491 | 0.495",
        "ours | 29.2 | 43.3 | 75 | 0.744 | 0.308",
        "sourceOnRandom | 29.8 | 47.3 | 87.2 | 0.95 | 0.204",
        "original | 26.7 | 65.9 | 124 | 0.823 | 0.17",
        "nearest | 28 | 67.3 | 69.7 | 0.843 | 0.153",
        "originalBlind | 27.4 | 58.5 | 271 | 1.95 | 0.153",
        "nearestBlind | 31.5 | 16.1 | 159 | 2.08 | 0.414",
      ]
    `);
    const shape = ['meanDegree', 'clustering', 'diameter', 'components', 'largestComponent'];
    expect([source, ours, original].map((metrics) => row(metrics, shape))).toMatchInlineSnapshot(`
      [
        "9.52 | 0.825 | 7.8 | 52.2 | 0.746",
        "11.5 | 0.538 | 8.8 | 1 | 1",
        "10 | 0.0197 | 5 | 1 | 1",
      ]
    `);
  });

  test('ours answers at least 12% sooner than the source’s method, and pays in messages', () => {
    expect(ours.responseTime).toBeLessThan(0.88 * source.responseTime);
    expect(ours.messages).toBeGreaterThan(source.messages);
  });

  test('NeighborhoodLB sends and moves less than fair baselines, but answers later', () => {
    for (const baseline of [original, nearest]) {
      expect(source.messages).toBeLessThan(0.6 * baseline.messages);
      expect(source.movement).toBeLessThan(0.7 * baseline.movement);
      expect(source.responseTime).toBeGreaterThan(baseline.responseTime);
    }
  });
});

describe('with handicapped baselines', () => {
  const handicapped = diffusionPresets.moreNodes.scenario;
  const all = (fields, keys) =>
    ['source', 'original', 'nearest'].map((method) => row(race(method, { ...handicapped, ...fields }, 2), keys));

  test('the baselines slow down with more nodes and more work', () => {
    const keys = ['responseTime', 'throughput', 'messages', 'movement'];
    const { start } = diffusionPresets.moreWork.scenario;
    expect({
      nodes100: all({ nodes: 100, tasks: 1000 }, keys),
      nodes1000: all({ nodes: 1000, tasks: 10_000 }, keys),
      tasks1000: all({ start, tasks: 1000 }, keys),
      tasks10000: all({ start, tasks: 10_000 }, keys),
    }).toMatchInlineSnapshot(`
      {
        "nodes100": [
          "39 | 7.14 | 27.7 | 0.399",
          "33 | 14.1 | 269 | 1.96",
          "35 | 5.05 | 151 | 2.03",
        ],
        "nodes1000": [
          "34.3 | 81.6 | 39.5 | 0.525",
          "85.4 | 68.4 | 2890 | 1.97",
          "64.5 | 65.3 | 1740 | 2.46",
        ],
        "tasks1000": [
          "8.99 | 29.1 | 16.7 | 0.208",
          "10.5 | 26.3 | 93.3 | 0.225",
          "12.9 | 22.8 | 215 | 0.98",
        ],
        "tasks10000": [
          "60.9 | 48.3 | 39.3 | 0.309",
          "98.2 | 59.5 | 2030 | 1.51",
          "87.8 | 53.8 | 1400 | 2.22",
        ],
      }
    `);
  });

  test('removing one handicap at a time', () => {
    const keys = ['responseTime'];
    expect({
      allThree: all({}, keys),
      aware: all({ controller: {} }, keys),
      sparse: all({ randomGraph: {} }, keys),
      freeMessages: all({ messageDelay: 0 }, keys),
    }).toMatchInlineSnapshot(`
      {
        "allThree": [
          "35.7",
          "57.3",
          "47.8",
        ],
        "aware": [
          "35.7",
          "38",
          "35.2",
        ],
        "freeMessages": [
          "35.1",
          "26",
          "29.4",
        ],
        "sparse": [
          "35.7",
          "33.2",
          "34.9",
        ],
      }
    `);
  });
});

test('the other readings of the source', () => {
  const variant = (fields) => row(race('source', fields, 10), COLUMNS);
  expect({
    capacityOnly: variant({ controller: { masterDivides: 'capacity' } }),
    neither: variant({ controller: { masterDivides: 'neither' } }),
    noLongLinks: variant({ overlay: { longLinks: false } }),
    simultaneous: variant({ simultaneous: true }),
    announceFinished: variant({ announceFinished: true }),
    nearestAnnouncing: row(race('nearest', { announceFinished: true }), COLUMNS),
  }).toMatchInlineSnapshot(`
    {
      "announceFinished": "34.4 | 40.4 | 282 | 1.25 | 0.478",
      "capacityOnly": "35.7 | 38.9 | 29.3 | 0.441 | 0.565",
      "nearestAnnouncing": "28.5 | 78.6 | 283 | 1.39 | 0.114",
      "neither": "32.9 | 40.4 | 86.8 | 0.728 | 0.428",
      "noLongLinks": "34 | 39.3 | 29 | 0.487 | 0.492",
      "simultaneous": "35.6 | 38.3 | 43 | 0.955 | 0.493",
    }
  `);
});

test('without service, moves stop early and loads stay unequal', () => {
  const { moves, metrics } = finish(run(diffusionPresets.convergence.scenario));
  expect(moves.round.at(-1)).toBeLessThan(15);
  expect(metrics.imbalance).toBeGreaterThan(0.4);
});
