import { pairs, sum } from 'd3-array';
import type { Load, SplitterScenario } from './scenario.ts';

export function isActive({ from, until }: Load, time: number): boolean {
  return from <= time && (until === null || time < until);
}

export function unloadedSpeeds({ workers }: SplitterScenario): number[] {
  return workers.flatMap(({ count, speed }) => Array(count).fill(speed));
}

/** What divides each worker's speed at `time`. Where loads overlap, the heaviest counts. */
export function slowdownsAt(scenario: SplitterScenario, time: number): number[] {
  const slowdowns = unloadedSpeeds(scenario).fill(1);
  for (const load of scenario.loads) {
    if (isActive(load, time)) slowdowns[load.worker - 1] = Math.max(slowdowns[load.worker - 1], load.slowdown);
  }
  return slowdowns;
}

/** A stretch of time in which no load changes. */
export interface Phase {
  from: number;
  until: number;
  /** μ for each worker, tuples a second. */
  speeds: number[];
  /** min(λ, Σμ): no policy can merge more tuples a second than this for long. */
  capacity: number;
}

/** The phases from time 0 on. The last never ends. */
export function phasesOf(scenario: SplitterScenario): Phase[] {
  const unloaded = unloadedSpeeds(scenario);
  const changes = new Set([0, Infinity, ...scenario.loads.flatMap(({ from, until }) => [from, until ?? Infinity])]);
  return pairs([...changes].sort((a, b) => a - b)).map(([from, until]) => {
    const speeds = slowdownsAt(scenario, from).map((slowdown, j) => unloaded[j] / slowdown);
    return { from, until, speeds, capacity: Math.min(scenario.sendRate, sum(speeds)) };
  });
}

export function phaseAt(phases: Phase[], time: number): Phase {
  return phases.find(({ until }) => time < until) as Phase;
}

/** The tuples that the region could merge between two times. */
export function capacityBetween(phases: Phase[], start: number, end: number): number {
  return sum(
    phases,
    ({ from, until, capacity }) => capacity * Math.max(0, Math.min(end, until) - Math.max(start, from)),
  );
}
