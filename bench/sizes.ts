import { range } from 'd3-array';
import { handIn } from '../src/course/fixtures/homework.ts';
import { presets } from '../src/labs/index.ts';
import type { LabId } from '../src/labs/lab.ts';

export type Input = { lab: LabId } & Record<string, unknown>;

/** Every load is new at every step, so that no cache helps. */
export function changingLoads(machines: number, steps: number): Input {
  const load = (index: number) => ({ kind: 'sine', low: 1 + index / machines, high: 5, period: 61.3 + 7 * index });
  return { lab: 'tuning', steps, machines: range(machines).map((index) => ({ load: load(index) })) };
}

const busy = (machines: number) => range(machines).map((index) => ({ load: { kind: 'poisson', rate: index % 4 } }));

/** For each lab, a scenario that is no preset, at `scale` times the size that a class would use. */
export function scaled(scale: number): Input[] {
  return [
    changingLoads(12, 1000 * scale),
    { lab: 'query', query: 'Q3', machines: busy(6 * scale), controller: { kind: 'payback' } },
    { ...presets.splitter.imbalance, seed: 5, workers: [{ count: 6 }], duration: 200 * scale },
    { lab: 'polling', seed: 5, trace: { kind: 'walk', samples: 10_000 * scale } },
    { ...presets.federation.gradual, seed: 5, duration: 20_000 * scale },
    { lab: 'diffusion', seed: 5, nodes: 1000 * scale, tasks: 10_000 * scale },
  ];
}

/** Scenarios that give the page the most to draw or to keep. */
export const CROWDED: Record<string, Input> = {
  '64 machines': changingLoads(64, 300),
  '1,024 machines': changingLoads(1024, 200),
  '100,000 steps': changingLoads(12, 100_000),
  '64 workers': presets.splitter.threeGroups,
  'a million recorded samples': {
    lab: 'polling',
    trace: {
      kind: 'recorded',
      values: range(1e6).map((k) => Math.round(1e4 + 300 * Math.sin(k / 900) + 9 * Math.sin(k * k)) / 100),
    },
  },
};

/** A class's answer links. Every student has a different R, so no verdict is used twice. */
export const answers = (count: number): string =>
  range(count)
    .map((i) => handIn(`Student ${i}`, { 'controller.R': 5 + (40 * i) / count }))
    .join('\n');

export const table = (rows: number): string =>
  ['time,a,b,c', ...range(rows).map((row) => [row, row % 7, (row % 11) / 8, row % 13].join())].join('\n');
