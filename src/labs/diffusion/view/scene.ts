import { bisectLeft, max } from 'd3-array';
import { useState } from 'react';
import type { TimeAxis } from '../../../ui/chart/timeline.ts';
import { useJob } from '../../../workbench/jobs.ts';
import type { Layout } from '../layout.ts';
import type { Links } from '../links.ts';
import { effectiveLoadsAt } from '../replay.ts';
import type { DiffusionResult } from '../run.ts';
import { type DiffusionScenario, nodeCount } from '../scenario.ts';
import { DEFAULTS } from './words.ts';

/** Only what decides the clusters, so that other edits do not start the layout again. */
function clustersOnly(scenario: DiffusionScenario): DiffusionScenario {
  const { seed, campus, nodes, functionSets, maxFunctions } = scenario;
  const overlay = { ...DEFAULTS.overlay, clusterSize: scenario.overlay.clusterSize };
  return { ...DEFAULTS, seed, nodes, functionSets, maxFunctions, overlay, campus: campus && { ...campus, orders: [] } };
}

export function useLayout(scenario: DiffusionScenario): Layout | undefined {
  return useJob<Layout>('layOut', clustersOnly(scenario)).value;
}

export function useLinks(scenario: DiffusionScenario): Links | undefined {
  const { graph, overlay, randomGraph } = scenario;
  return useJob<Links>('listLinks', { ...clustersOnly(scenario), graph, overlay, randomGraph }).value;
}

/** What a picture of the network needs. */
export interface Scene {
  layout: Layout;
  links: Links;
  result: DiffusionResult;
}

/** The three parts come from different workers. Until they agree on the nodes, the last whole scene stays. */
export function useScene(layout?: Layout, links?: Links, result?: DiffusionResult): Scene | undefined {
  const [scene, setScene] = useState<Scene>();
  if (!layout || !links || !result) return scene;
  const agree = links.island.length === layout.x.length && result.nodes.capacity.length === layout.x.length;
  const changed = scene?.layout !== layout || scene.links !== links || scene.result !== result;
  if (agree && changed) setScene({ layout, links, result });
  return scene;
}

export function isLarge(scenario: DiffusionScenario): boolean {
  return nodeCount(scenario) > 2000 || scenario.tasks > 20_000;
}

export function roundAxis(...results: (DiffusionResult | undefined)[]): TimeAxis {
  return { end: max(results, (result) => result?.rounds) || 1, unit: 'round' };
}

/** Several pictures show the start, this round and the next, and each is a pass over every task. */
const KEPT_ROUNDS = 4;
const keptLoads = new WeakMap<DiffusionResult, Map<number, Float64Array>>();

/** Each node's effective load as a round begins. The array is shared, so leave it as it is. */
export function loadsAt(result: DiffusionResult, round: number): Float64Array {
  const kept = keptLoads.get(result) ?? new Map<number, Float64Array>();
  const loads = kept.get(round) ?? effectiveLoadsAt(result, round);
  kept.delete(round);
  kept.set(round, loads);
  keptLoads.set(result, new Map([...kept].slice(-KEPT_ROUNDS)));
  return loads;
}

/** The effective load that gets the darkest colour: the heaviest at the start. */
export function heaviestLoad(result: DiffusionResult): number {
  return max(loadsAt(result, 0)) || 1;
}

const SLOW_ROUNDS = 12;

/** Rounds a second: slow enough to follow the first moves, and then brisk while the queues drain. */
export function playSpeed({ moves }: DiffusionResult, time: TimeAxis, round: number): number {
  const lastBusyRound = moves.round[bisectLeft(moves.round, SLOW_ROUNDS) - 1] ?? 0;
  return round <= lastBusyRound ? 1 : Math.max(2, time.end / 10);
}
