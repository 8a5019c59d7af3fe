import { formatNumber, formatPercent, plural } from '../../../ui/format.ts';
import { changedSettings, type MethodWords } from '../../../workbench/methods.ts';
import type { ClassFrame } from '../frame.ts';
import type { Plan } from '../plans.ts';
import { federationPresets } from '../presets.ts';
import { type Costed, type Dropped, withinBand } from '../routing.ts';
import type { Controller, FederationEvent, FederationScenario, Policy } from '../scenario.ts';
import type { Copy } from '../what-if.ts';

export const POLICY_WORDS: MethodWords<Policy> = {
  qos: { name: 'Best match', sentence: 'The slowest plan that meets the goal.' },
  gradual: { name: 'Gradual (ours)', sentence: 'Best match, a little of the way each cycle.' },
  static: { name: 'Static', sentence: 'The lowest estimate. It measures nothing.' },
  cheapest: { name: 'Cheapest', sentence: 'The lowest calibrated cost, for every class.' },
  rotate: { name: 'Rotate', sentence: 'Plans near the cheapest take turns.' },
};

export const policyTitle = ({ kind, gain }: Controller): string =>
  kind === 'gradual' ? `Gradual, gain ${gain}` : POLICY_WORDS[kind].name;

export const formatTime = (seconds: number): string =>
  seconds > 0 && seconds < 1 ? `${formatNumber(1000 * seconds)}\u00a0ms` : `${formatNumber(seconds)}\u00a0s`;

export const siteName = ({ servers }: FederationScenario, site: number): string => servers[site]?.name ?? 'Integrator';

export const describeCopies = ({ tables, servers }: FederationScenario, copies: Copy[]): string =>
  copies.map(({ table, server }) => `${tables[table].name} to ${servers[server].name}`).join(' and ');

/** All but the method, in one line. */
const FINE_SETTINGS = [
  ...['smoothing', 'band', 'threshold', 'excludeAbove', 'errorPenalty', 'probes'].map((name) => `controller.${name}`),
  'advisor.patience',
  'noise',
];

export function describeInput(scenario: FederationScenario): string {
  const { controller, rate, servers, classes, events, duration, seed } = scenario;
  return [
    `${rate} queries a second`,
    `servers ${servers.map(({ name }) => name).join(', ')}`,
    `goals ${classes.map(({ goal }) => goal).join(', ')} s`,
    events.length > 0 && plural(events.length, 'event'),
    changedSettings(scenario, federationPresets.fig2.scenario, FINE_SETTINGS),
    `${duration} s in cycles of ${controller.cycle} s, seed ${seed}`,
  ]
    .filter(Boolean)
    .join('; ');
}

/** In a few words, for a chart or a list. */
export function describeEvent(event: FederationEvent): string {
  switch (event.kind) {
    case 'disable':
      return `${event.server} down`;
    case 'enable':
      return `${event.server} up`;
    case 'failures':
      return `${event.server} errors`;
    case 'load':
    case 'network':
      return `${event.server} ${event.kind}`;
    case 'goal':
      return `${event.class} goal`;
    case 'integrator-load':
      return 'integrator load';
    case 'rate':
      return 'arrival rate';
    case 'execute-advice':
      return 'execute advice';
  }
}

function whyDropped(dropped: Dropped, scenario: FederationScenario): string {
  if (dropped.why === 'eliminated') return `Eliminated by ${dropped.by.name}: same servers`;
  const server = siteName(scenario, dropped.server);
  return dropped.why === 'down'
    ? `Dropped: ${server} is down`
    : `Excluded: ${server} costs over ${scenario.controller.excludeAbove} times its estimate`;
}

function whyChosen({ choice, budget }: ClassFrame, plan: Plan, { kind, band }: Controller): string {
  const leader = choice.group[0].plan;
  if (plan !== leader) return `Takes turns with ${leader.name}: within ${formatPercent(band)} of it`;
  switch (choice.rule) {
    case 'best-match':
      return `Best match: the costliest within ${formatTime(budget)}`;
    case 'light-workload':
      return 'Cheapest: the workload is under the threshold';
    case 'all-down':
      return 'Tried anyway: every plan needs a server that is down';
    case 'near-cheapest':
      return kind === 'rotate' ? 'Cheapest' : `Cheapest: no plan is within ${formatTime(budget)}`;
    case 'cheapest':
      return kind === 'static' ? 'Lowest estimate' : 'Cheapest';
  }
}

function whyPassedOver({ choice: { rule, group }, budget }: ClassFrame, costed: Costed, { band }: Controller): string {
  if (rule === 'near-cheapest') return `More than ${formatPercent(band)} above the cheapest`;
  if (rule !== 'best-match') return 'Not the cheapest';
  if (costed.cost > budget) return `Too slow for ${formatTime(budget)}`;
  const overlap = group.find(({ plan }) => plan.serverSet & costed.plan.serverSet);
  return overlap && withinBand(group[0], costed, band)
    ? `Shares a server with ${overlap.plan.name}`
    : 'Faster than needed: kept for tighter goals';
}

export type Fate = 'chosen' | 'passed-over' | 'dropped';

/** What became of a plan for one class, and why. */
export function explainPlan(
  scenario: FederationScenario,
  routed: ClassFrame,
  costed: Costed | Dropped,
): { fate: Fate; why: string } {
  if (routed.choice.group.some(({ plan }) => plan === costed.plan))
    return { fate: 'chosen', why: whyChosen(routed, costed.plan, scenario.controller) };
  if ('why' in costed) return { fate: 'dropped', why: whyDropped(costed, scenario) };
  return { fate: 'passed-over', why: whyPassedOver(routed, costed, scenario.controller) };
}
