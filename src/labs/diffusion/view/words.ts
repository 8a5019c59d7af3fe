import { formatPercent, plural } from '../../../ui/format.ts';
import { changedSettings } from '../../../workbench/methods.ts';
import type { Run, RunProps } from '../../../workbench/view.ts';
import { ALGORITHM_NAMES } from '../methods.ts';
import { diffusionScenario } from '../presets.ts';
import type { DiffusionResult } from '../run.ts';
import { type Algorithm, type DiffusionScenario, nodeCount } from '../scenario.ts';

export type DiffusionRun = Run<DiffusionScenario, DiffusionResult>;
export type DiffusionProps = RunProps<DiffusionScenario, DiffusionResult>;

export const DEFAULTS = diffusionScenario({});

export function nodeName({ campus }: DiffusionScenario, node: number): string {
  return campus?.cafeterias[node]?.name ?? `Node ${node + 1}`;
}

export function functionName({ campus }: DiffusionScenario, index: number): string {
  return campus?.meals[index] ?? `f${index + 1}`;
}

/** The room for a user's name in a picture, in pixels. */
export const NAME_WIDTH = 84;

export const ALGORITHM_SENTENCES: Record<Algorithm, string> = {
  'neighborhood-lb': 'The source’s method: fill lighter neighbours up to the local average.',
  original: 'Pass part of the difference to every lighter neighbour.',
  nearest: 'Level with the lightest neighbour alone.',
  none: 'Every task runs where it started.',
};

/** The algorithm, with whatever sets this run apart from its plain form. */
export function methodName({ controller, graph, overlay }: DiffusionScenario): string {
  const name = ALGORITHM_NAMES[controller.kind];
  if (controller.kind === 'none') return name;
  const isSource = controller.kind === 'neighborhood-lb';
  const lightest = isSource && controller.assistantOrder === 'lightest';
  const outside = graph === 'overlay' && overlay.outsideLinks > 0;
  if (lightest && outside) return 'Ours';
  const marks = [lightest && 'lightest first', outside && 'outside links', !isSource && controller.blind && 'blind'];
  return [name, ...marks.filter(Boolean)].join(', ');
}

export function graphName({ graph, overlay, randomGraph }: DiffusionScenario): string {
  if (graph === 'overlay') return `overlay, M\u00a0=\u00a0${overlay.clusterSize}`;
  return randomGraph.dense ? 'dense random graph' : `random graph, degree ${randomGraph.degree}`;
}

const FINE_SETTINGS = ['functionSets', 'maxFunctions', 'overlay.longLinks', 'controller.masterDivides'];

export function describe(scenario: DiffusionScenario): string {
  const { start, messageDelay, simultaneous, announceFinished, service } = scenario;
  const parts = [
    `${methodName(scenario)}; ${graphName(scenario)}`,
    `${plural(nodeCount(scenario), scenario.campus ? 'cafeteria' : 'node')}, ${plural(scenario.tasks, 'task')}`,
    `${formatPercent(start.share)} ${start.kind}`,
    messageDelay > 0 && `h = ${messageDelay}`,
    simultaneous && 'simultaneous',
    announceFinished && 'finished tasks announced',
    !service && 'no service',
    changedSettings(scenario, DEFAULTS, FINE_SETTINGS),
    `seed ${scenario.seed}`,
  ];
  return parts.filter(Boolean).join('; ');
}
