import { range } from 'd3-array';
import { FieldError } from '../../../core/field-error.ts';
import { loadSource } from '../../../core/loads.ts';
import { normal } from '../../../core/random.ts';
import { DISTURBANCE_STREAM, NOISE_STREAM, streams } from '../loop.ts';
import { isLqr, type LqrSettings, type Plant, type SettingsOf, type TuningScenario } from '../scenario.ts';

/** A script spells out every load, and past this it is no longer something to open in an editor. */
const MAX_VALUES = 500_000;

/** What a script needs to know of a scenario, in any language. Tables have one row for each step. */
export interface Recipe {
  steps: number;
  P: number;
  /** A single row if the loads never change. */
  loads: number[][];
  /** Standard normal draws, which no other tool could make from our seed. Null where the option is off. */
  noiseDraws: number[][] | null;
  disturbanceDraws: number[][] | null;
  plant: Plant;
  controller: LqrSettings;
  /** The remedies, which only `lqr` has. */
  switches: Partial<SettingsOf<'lqr'>>;
  /** Whether some moves are not made. */
  holdsMoves: boolean;
  projects: boolean;
}

export function recipeFor({ steps, seed, machines, controller, plant }: TuningScenario): Recipe {
  if (!isLqr(controller))
    throw new FieldError('controller', `scripts redo lqr, lqr-normalized and lqr-incremental, not ${controller.kind}`);
  const P = machines.length;
  const sources = machines.map(({ load }, machine) => loadSource(load, seed, machine));
  const rows = machines.every(({ load }) => load.kind === 'constant') ? 1 : steps;
  if (P * (rows + (plant.noise > 0 ? steps : 0) + (plant.disturbance > 0 ? steps : 0)) > MAX_VALUES)
    throw new FieldError('steps', 'a script can hold 500,000 loads and random draws; use fewer steps or machines');

  function draws(size: number, stream: number): number[][] | null {
    const randoms = streams(seed, stream, P);
    return size > 0 ? range(steps).map(() => randoms.map((random) => normal(random))) : null;
  }

  const switches: Recipe['switches'] = controller.kind === 'lqr' ? controller : {};
  return {
    ...{ steps, P, plant, controller, switches },
    loads: range(rows).map((step) => sources.map((source) => source(step))),
    noiseDraws: draws(plant.noise, NOISE_STREAM),
    disturbanceDraws: draws(plant.disturbance, DISTURBANCE_STREAM),
    holdsMoves: Boolean(switches.settling || switches.deadBand),
    projects: controller.kind === 'lqr-incremental' || Boolean(switches.projection),
  };
}

/** Lines of a script. A line that an option does not call for is false. */
export type Lines = (string | false | null | undefined | Lines)[];

export function flatten(lines: Lines, indent = ''): string[] {
  return lines.flatMap((line) => {
    if (Array.isArray(line)) return flatten(line, indent);
    return typeof line === 'string' ? [line && indent + line] : [];
  });
}

/** Other solvers test symmetry exactly, where the lab forgives rounding. */
export function symmetric(rows: number[][]): number[][] {
  return rows.map((row, i) => row.map((entry, j) => (entry + rows[j][i]) / 2));
}
