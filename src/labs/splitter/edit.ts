import { sum } from 'd3-array';
import type { SplitterScenario } from './scenario.ts';
import { isActive } from './speeds.ts';

export const CLICKED_SLOWDOWN = 10;

/** Resizes one group of workers; a count of 0 removes it. Loads follow their workers, and go with them. */
export function withGroupCount(scenario: SplitterScenario, index: number, count: number): SplitterScenario {
  const { workers, loads } = scenario;
  const before = sum(workers.slice(0, index), (group) => group.count);
  const oldLast = before + workers[index].count;
  const newLast = before + count;
  return {
    ...scenario,
    workers: count === 0 ? workers.toSpliced(index, 1) : workers.with(index, { ...workers[index], count }),
    loads: loads
      .filter(({ worker }) => worker <= newLast || worker > oldLast)
      .map((load) => (load.worker > oldLast ? { ...load, worker: load.worker + newLast - oldLast } : load)),
  };
}

/** Frees a worker from `time` on if it is loaded then, and otherwise loads it. Workers count from 1. */
export function withLoadToggled(scenario: SplitterScenario, worker: number, time: number): SplitterScenario {
  const { loads } = scenario;
  const active = loads.filter((load) => load.worker === worker && isActive(load, time));
  if (active.length === 0) {
    return { ...scenario, loads: [...loads, { worker, slowdown: CLICKED_SLOWDOWN, from: time, until: null }] };
  }
  const ended = loads.map((load) => (active.includes(load) ? { ...load, until: time } : load));
  return { ...scenario, loads: ended.filter(({ from, until }) => from !== until) };
}
