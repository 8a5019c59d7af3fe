import type { Pin } from '../../../scenario/link.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import type { MethodWords } from '../../../workbench/methods.ts';
import { pollingScenario } from '../presets.ts';
import {
  type Controller,
  isCapped,
  isModelBased,
  PAPER_CAP,
  type PollingScenario,
  type TraceSource,
} from '../scenario.ts';

export const METHODS: MethodWords<Controller['kind']> = {
  proportional: { name: 'Proportional', sentence: 'A change above c shortens the next wait.' },
  lqr: { name: 'LQR', sentence: 'Weighs the error y against the input u.' },
  volatility: { name: 'Volatility (ours)', sentence: 'Waits less while the source moves fast. Needs no model.' },
  timer: { name: 'Fixed timer', sentence: 'Polls at one interval, whatever happens.' },
  clairvoyant: { name: 'Clairvoyant', sentence: 'Polls just as the error would pass c, as server push does.' },
  manual: { name: 'By hand', sentence: 'You choose each wait. The future stays hidden.' },
};

type Settings = { kind: Controller['kind'] } & Record<string, unknown>;

/** The scenario under another method. Settings not given stay as they are, or take their defaults if the kind changes. */
export function withMethod(scenario: PollingScenario, settings: Settings): PollingScenario {
  const { kind } = settings;
  const base =
    scenario.controller.kind === kind ? scenario.controller : pollingScenario({ controller: { kind } }).controller;
  return { ...scenario, controller: { ...base, ...settings } as Controller };
}

export function withCap(scenario: PollingScenario, cap: Partial<PollingScenario['cap']>): PollingScenario {
  return { ...scenario, cap: { ...scenario.cap, ...cap } };
}

export function withWindow(scenario: PollingScenario, window: 'moving' | 'fixed'): PollingScenario {
  return { ...scenario, identification: { ...scenario.identification, window } };
}

function capTitle({ adaptive, max }: PollingScenario['cap']): string {
  return adaptive ? `adaptive cap${max === PAPER_CAP ? '' : ` ${max}`}` : `cap ${max}`;
}

export function methodTitle({ controller, cap }: PollingScenario): string {
  switch (controller.kind) {
    case 'proportional': {
      const gain = controller.tuning === 'manual' ? ` K = ${formatNumber(controller.K)}` : '';
      return `P ${controller.form}${gain}, ${capTitle(cap)}`;
    }
    case 'lqr':
      return `LQR on ${controller.input === 'ttr' ? 'TTR' : '1/TTR'}, R = ${formatNumber(controller.R)}`;
    case 'volatility':
      return `Volatility, scale ${formatNumber(controller.scale)}`;
    case 'timer':
      return `Timer, every ${controller.interval}`;
    default:
      return METHODS[controller.kind].name;
  }
}

export function rivals(scenario: PollingScenario): Pin<PollingScenario>[] {
  const { controller } = scenario;
  const incremental = withMethod(scenario, { kind: 'proportional', form: 'incremental', tuning: 'ziegler-nichols' });
  const paperLqr = (input: string, R: number) =>
    controller.kind === 'lqr' && controller.input === input
      ? scenario
      : withMethod(withWindow(scenario, 'fixed'), { kind: 'lqr', input, R });
  return [
    withCap(incremental, { adaptive: true }),
    withCap(incremental, { adaptive: false }),
    withMethod(scenario, { kind: 'proportional', form: 'positional' }),
    paperLqr('reciprocal', 10),
    paperLqr('ttr', 0.001),
    ...(['volatility', 'timer', 'clairvoyant'] as const).map((kind) => withMethod(scenario, { kind })),
  ].map((rival) => ({ name: methodTitle(rival), scenario: rival }));
}

function describeTrace(trace: TraceSource): string {
  switch (trace.kind) {
    case 'stock':
      return `generated ${trace.stock}, clustering ${trace.clustering}`;
    case 'walk':
      return `walk of step ${trace.step}, clustering ${trace.clustering}, ${plural(trace.samples, 'sample')}`;
    case 'regime':
      return `step ${trace.before} then ${trace.after} from ${trace.at} s, ${plural(trace.samples, 'sample')}`;
    case 'recorded':
      return `${trace.name || 'recorded trace'}, ${plural(trace.values.length, 'sample')}`;
  }
}

export function describe(scenario: PollingScenario): string {
  const { controller, identification, cap, trace, coherency, seed } = scenario;
  return [
    methodTitle(scenario),
    controller.kind === 'proportional' && controller.detune && 'detuned',
    controller.kind === 'volatility' && `exponent ${controller.exponent}, memory ${controller.memory}`,
    controller.kind === 'lqr' && controller.law === 'signed' && 'signed law',
    controller.kind === 'volatility' && !controller.readsSkipped && 'skipped values unread',
    isCapped(controller) && controller.kind !== 'proportional' && capTitle(cap),
    isModelBased(controller) &&
      `${identification.polls} ${identification.input} probes, ${identification.window} window`,
    describeTrace(trace),
    `c = ${coherency}, seed ${seed}`,
  ]
    .filter(Boolean)
    .join('; ');
}
