import * as z from 'zod/mini';
import { choice, flag, number, scenarioFields, whole } from '../../core/schema.ts';
import { grouped } from '../../core/text/words.ts';

const MAX_NODES = 10_000;
const MAX_TASKS = 100_000;
export const MAX_LINKS = 1_000_000;
/** A function set is a 32-bit mask, and the queues keep one bit for themselves. */
export const MAX_MEALS = 30;
export const MAX_CAFETERIAS = 40;
const MAX_CAPACITY = 20;
export const MAX_ORDERS = 50;
export const MAX_ORDER_ROUND = 100_000;
export const MAX_NAME_LENGTH = 40;
/** Tasks weigh 1 to this. */
export const MAX_WEIGHT = 5;
/** A node of capacity 1 takes this many rounds over one unit of weight. */
export const ROUNDS_PER_WEIGHT = 5;
/** The functions that generated nodes choose from. */
export const FUNCTION_COUNT = 20;
/** Close to the overlay's own mean degree at 500 nodes, so that neither graph has more links. */
export const DEFAULT_DEGREE = 10;
/** The share of all pairs that a dense random graph links. */
const DENSE_SHARE = 0.1;

export const ALGORITHMS = ['neighborhood-lb', 'original', 'nearest', 'none'] as const;
export const GRAPHS = ['overlay', 'random'] as const;
export type Algorithm = (typeof ALGORITHMS)[number];
export type GraphKind = (typeof GRAPHS)[number];

const name = z.string().check(z.minLength(1), z.maxLength(MAX_NAME_LENGTH));

const cafeteriaSchema = z.strictObject({
  name,
  capacity: whole(1, MAX_CAPACITY, 3),
  menu: z.array(name).check(z.minLength(1, 'needs at least one meal'), z.maxLength(MAX_MEALS)),
});

const orderSchema = z.strictObject({
  meal: name,
  round: whole(0, MAX_ORDER_ROUND, 0),
  weight: whole(1, MAX_WEIGHT, 3),
});

const campusSchema = z
  .strictObject({
    meals: z.array(name).check(z.minLength(1), z.maxLength(MAX_MEALS)),
    cafeterias: z.array(cafeteriaSchema).check(z.minLength(2), z.maxLength(MAX_CAFETERIAS)),
    orders: z._default(z.array(orderSchema).check(z.maxLength(MAX_ORDERS)), []),
  })
  .check(({ value: { meals, cafeterias, orders }, issues }) => {
    const refuse = (path: PropertyKey[], message: string) =>
      issues.push({ code: 'custom', input: meals, path, message });
    const checkMeal = (meal: string, path: PropertyKey[]) => {
      if (!meals.includes(meal)) refuse(path, `"${meal}" is not in the list of meals`);
    };
    for (const [index, meal] of meals.entries()) {
      if (meals.indexOf(meal) < index) refuse(['meals', index], `"${meal}" is listed twice`);
    }
    for (const [index, { menu }] of cafeterias.entries()) {
      for (const meal of menu) checkMeal(meal, ['cafeterias', index, 'menu']);
    }
    for (const [index, { meal }] of orders.entries()) checkMeal(meal, ['orders', index, 'meal']);
  });

const fields = z.strictObject({
  ...scenarioFields('diffusion'),
  /** Named nodes. They take the place of `nodes`, `functionSets` and `maxFunctions`. */
  campus: z._default(z.nullable(campusSchema), null),
  nodes: whole(10, MAX_NODES, 500),
  functionSets: choice(['random', 'families']),
  maxFunctions: whole(1, FUNCTION_COUNT, FUNCTION_COUNT),
  tasks: whole(1, MAX_TASKS, 5000),
  /** `share` of the nodes start idle, or loads spread by `share` about the mean. */
  start: z.prefault(z.strictObject({ kind: choice(['idle', 'spread']), share: number(0, 1, 0.5) }), {}),
  graph: choice(GRAPHS),
  overlay: z.prefault(
    z.strictObject({ clusterSize: whole(1, 64, 16), longLinks: flag(true), outsideLinks: whole(0, 4, 0) }),
    {},
  ),
  randomGraph: z.prefault(z.strictObject({ degree: whole(2, 100, DEFAULT_DEGREE), dense: flag() }), {}),
  controller: z.prefault(
    z.strictObject({
      kind: choice(ALGORITHMS),
      assistantOrder: choice(['heaviest', 'lightest']),
      masterDivides: choice(['both', 'capacity', 'neither']),
      /** The two baselines send tasks without checking functions. */
      blind: flag(),
    }),
    {},
  ),
  /** What the page shows beside this run. It has no effect on the result. */
  rival: z.prefault(
    z.strictObject({
      kind: z._default(z.enum(ALGORITHMS), 'original'),
      graph: z._default(z.enum(GRAPHS), 'random'),
    }),
    {},
  ),
  /** Rounds of work that each B message costs its receiver. */
  messageDelay: number(0, 0.1, 0),
  simultaneous: flag(),
  announceFinished: flag(),
  service: flag(true),
});

export type DiffusionScenario = z.infer<typeof fields>;
export type Campus = z.infer<typeof campusSchema>;

export function nodeCount({ campus, nodes }: Pick<DiffusionScenario, 'campus' | 'nodes'>): number {
  return campus ? campus.cafeterias.length : nodes;
}

export function randomLinkCount(nodes: number, { degree, dense }: DiffusionScenario['randomGraph']): number {
  const pairs = (nodes * (nodes - 1)) / 2;
  return Math.round(Math.min(pairs, Math.max((nodes * degree) / 2, dense ? pairs * DENSE_SHARE : 0)));
}

// Checked whichever graph is chosen, since races and sweeps build both.
export const diffusionSchema = fields.check(
  z.refine((scenario) => randomLinkCount(nodeCount(scenario), scenario.randomGraph) <= MAX_LINKS, {
    path: ['randomGraph', 'dense'],
    error: `a dense graph would need more than ${grouped(MAX_LINKS)} links; use at most 4,472 nodes`,
  }),
);
