import { cumsum, range, shuffler } from 'd3-array';
import { integer, type Random } from '../../core/random.ts';
import { membersOf, setOf } from './function-sets.ts';
import { type DiffusionScenario, FUNCTION_COUNT, MAX_WEIGHT } from './scenario.ts';
import { stream } from './streams.ts';

export interface Nodes {
  capacity: Int32Array;
  /** Each node's function set. */
  functions: Int32Array;
}

/** The tasks dealt at the start, then one for each order. */
export interface Tasks {
  weight: Uint8Array;
  /** The function that the task needs. */
  needs: Uint8Array;
  /** Where it starts. An order has no home until it is placed, and never if nobody serves its meal. */
  home: Int32Array;
}

export const NOWHERE = -1;

const MAX_DRAWN_CAPACITY = 5;
const FAMILIES = { count: 6, size: 6, keepChance: 0.9, addChance: 0.03 };

function subset(random: Random, size: number): number {
  return setOf(shuffler(random)(range(FUNCTION_COUNT)).slice(0, size));
}

/** Draws function sets that are each a slightly changed copy of one of a few menus. */
function familyDrawer(random: Random): () => number {
  const menus = range(FAMILIES.count).map(() => subset(random, FAMILIES.size));
  return () => {
    const menu = menus[integer(random, 0, menus.length - 1)];
    const kept = membersOf(menu).filter(() => random() < FAMILIES.keepChance);
    const added = range(FUNCTION_COUNT).filter(() => random() < FAMILIES.addChance);
    return setOf(kept) | (setOf(added) & ~menu) || menu;
  };
}

export function createNodes({ campus, nodes, functionSets, maxFunctions, seed }: DiffusionScenario): Nodes {
  if (campus) {
    return {
      capacity: Int32Array.from(campus.cafeterias, ({ capacity }) => capacity),
      functions: Int32Array.from(campus.cafeterias, ({ menu }) =>
        setOf(menu.map((meal) => campus.meals.indexOf(meal))),
      ),
    };
  }
  const forCapacity = stream(seed, 'capacity');
  const random = stream(seed, 'functions');
  const drawFunctions =
    functionSets === 'families' ? familyDrawer(random) : () => subset(random, integer(random, 1, maxFunctions));
  return {
    capacity: Int32Array.from({ length: nodes }, () => integer(forCapacity, 1, MAX_DRAWN_CAPACITY)),
    functions: Int32Array.from({ length: nodes }, drawFunctions),
  };
}

/** Each node's claim on the tasks, in any unit. At least one is positive. */
function startQuotas({ start, seed }: DiffusionScenario, capacity: Int32Array): Float64Array {
  const random = stream(seed, 'start');
  if (start.kind === 'spread') return Float64Array.from(capacity, (c) => c * (1 + start.share * (1 - 2 * random())));
  const idleCount = Math.min(Math.round(start.share * capacity.length), capacity.length - 1);
  const quotas = Float64Array.from(capacity);
  for (const node of shuffler(random)(range(capacity.length)).slice(0, idleCount)) quotas[node] = 0;
  return quotas;
}

export function createTasks(scenario: DiffusionScenario, { capacity, functions }: Nodes): Tasks {
  const { campus, tasks: dealt } = scenario;
  const count = dealt + (campus?.orders.length ?? 0);
  const tasks = { weight: new Uint8Array(count), needs: new Uint8Array(count), home: new Int32Array(count) };
  const random = stream(scenario.seed, 'tasks');
  // Rounding the running total gives every node its quota to within one task, and deals exactly `dealt`.
  const quotaSoFar = cumsum(startQuotas(scenario, capacity));
  let task = 0;
  for (const [node, quota] of quotaSoFar.entries()) {
    const offered = membersOf(functions[node]);
    const end = Math.round((dealt * quota) / quotaSoFar[capacity.length - 1]);
    for (; task < end; task++) {
      tasks.home[task] = node;
      tasks.weight[task] = integer(random, 1, MAX_WEIGHT);
      tasks.needs[task] = offered[integer(random, 0, offered.length - 1)];
    }
  }
  campus?.orders.forEach(({ meal, weight }, index) => {
    tasks.home[dealt + index] = NOWHERE;
    tasks.weight[dealt + index] = weight;
    tasks.needs[dealt + index] = campus.meals.indexOf(meal);
  });
  return tasks;
}
