import type * as z from 'zod/mini';
import { parse } from '../../core/schema.ts';
import type { Preset } from '../lab.ts';
import { CAMPUS } from './campus.ts';
import { type DiffusionScenario, diffusionSchema } from './scenario.ts';

export function diffusionScenario(fields: Omit<z.input<typeof diffusionSchema>, 'lab'>): DiffusionScenario {
  return parse(diffusionSchema, { lab: 'diffusion', ...fields });
}

const HANDICAPS = { controller: { blind: true }, randomGraph: { dense: true }, messageDelay: 0.02 };
const HANDICAPS_ASSUMED =
  'The source gives neither its random graph nor the cost of a message. We link a tenth of all pairs and charge 0.02 rounds.';

export const diffusionPresets = {
  cafeteria: {
    title: 'Campus cafeterias',
    notice: 'Busy cafeterias pass orders to quiet ones with the same meals. Order one and see where it is sent.',
    assumed: 'The source names four meals and no cafeterias, so the campus is invented.',
    scenario: diffusionScenario({
      campus: { ...CAMPUS, orders: [{ meal: 'Honey waffle', round: 0 }] },
      tasks: 120,
      randomGraph: { degree: 3 },
    }),
  },
  smallWorld: {
    title: 'A small world of 100 nodes',
    notice: 'The overlay is highly clustered and sends few messages, but work never reaches or leaves its islands.',
    scenario: diffusionScenario({ nodes: 100, tasks: 1000, rival: { kind: 'neighborhood-lb' } }),
  },
  moreWork: {
    title: 'Figs 5, 7, 9, 11: more work',
    notice: 'Against baselines with three handicaps, NeighborhoodLB’s lead grows with the work.',
    assumed: HANDICAPS_ASSUMED,
    tab: 'figures',
    scenario: diffusionScenario({ ...HANDICAPS, start: { kind: 'spread', share: 1 } }),
  },
  moreNodes: {
    title: 'Figs 6, 8, 10, 12: more nodes',
    notice: 'The baselines slow down as nodes are added. Now remove their handicaps, one at a time.',
    assumed: HANDICAPS_ASSUMED,
    tab: 'figures',
    scenario: diffusionScenario(HANDICAPS),
  },
  fairRace: {
    title: 'A fair race',
    notice: 'With no handicaps both baselines answer sooner. NeighborhoodLB still sends the fewest messages.',
    scenario: diffusionScenario({}),
  },
  ours: {
    title: 'Ours: lightest first, outside links',
    notice: 'One outside link a node joins the islands. Response time falls; the price is about twice the messages.',
    scenario: diffusionScenario({
      controller: { assistantOrder: 'lightest' },
      overlay: { outsideLinks: 1 },
      rival: { kind: 'neighborhood-lb', graph: 'overlay' },
    }),
  },
  convergence: {
    title: 'Does it converge?',
    notice: 'With service off, moves stop within a few rounds while effective loads are still far from equal.',
    scenario: diffusionScenario({ nodes: 200, tasks: 2000, service: false }),
  },
} satisfies Record<string, Preset<DiffusionScenario>>;
