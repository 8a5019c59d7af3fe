import { FieldError } from '../../core/field-error.ts';
import { indexOfName, timeline } from './limits.ts';
import type { FederationEvent, FederationInput, FederationScenario } from './scenario.ts';

// Parts of a scenario refer to each other by name, so renaming or removing one must follow the references.

export type ListName = 'servers' | 'tables' | 'queries' | 'classes';

export function withRenamed(scenario: FederationScenario, list: ListName, index: number, to: string): FederationInput {
  const next = structuredClone(scenario);
  const from = scenario[list][index].name;
  const follow = (kind: ListName, name: string) => (kind === list && name === from ? to : name);
  next[list][index].name = to;
  for (const table of next.tables) table.replicas = table.replicas.map((name) => follow('servers', name));
  for (const { fragments, joins } of next.queries) {
    for (const fragment of fragments) fragment.table = follow('tables', fragment.table);
    for (const join of joins) join.servers = join.servers.map((name) => follow('servers', name));
  }
  for (const serviceClass of next.classes) serviceClass.query = follow('queries', serviceClass.query);
  for (const event of next.events) {
    if ('server' in event) event.server = follow('servers', event.server);
    if ('class' in event) event.class = follow('classes', event.class);
  }
  return next;
}

/** Why something cannot be removed yet. */
function stillNeeded({ tables, queries, classes }: FederationScenario, list: ListName, name: string) {
  const stranded = list === 'servers' && tables.find(({ replicas }) => replicas.every((holder) => holder === name));
  if (stranded) return `${name} holds the only copy of ${stranded.name}; give that table another replica first`;
  const reader = list === 'tables' && queries.find(({ fragments }) => fragments.some(({ table }) => table === name));
  if (reader) return `${reader.name} reads ${name}; change that query first`;
  const sender = list === 'queries' && classes.find(({ query }) => query === name);
  return sender && `${sender.name} sends ${name}; change that class first`;
}

export function withRemoved(scenario: FederationScenario, list: ListName, index: number): FederationInput {
  const { name } = scenario[list][index];
  const reason = stillNeeded(scenario, list, name);
  if (reason) throw new FieldError(list, reason);
  const next = structuredClone(scenario);
  next[list].splice(index, 1);
  if (list === 'classes') next.events = next.events.filter((event) => !('class' in event && event.class === name));
  if (list === 'servers') {
    next.events = next.events.filter((event) => !('server' in event && event.server === name));
    for (const table of next.tables) table.replicas = table.replicas.filter((holder) => holder !== name);
    for (const query of next.queries) query.joins = query.joins.filter(({ servers }) => !servers.includes(name));
  }
  return next;
}

const PREFIXES: Record<ListName, string> = { servers: 'R', tables: 'table', queries: 'Q', classes: 'C' };

/** Adds a copy of the last entry under a free name. */
export function withAdded(scenario: FederationScenario, list: ListName): FederationInput {
  const items: { name: string }[] = scenario[list];
  let number = 1;
  while (indexOfName(items, PREFIXES[list] + number) >= 0) number++;
  return { ...scenario, [list]: [...items, { ...items.at(-1), name: PREFIXES[list] + number }] };
}

export interface ServerState {
  load: number;
  failures: number;
  enabled: boolean;
}

/** A server's settings once the events up to `time` have happened. */
export function serverStateAt(scenario: FederationScenario, server: number, time: number): ServerState {
  const { name, load, failures } = scenario.servers[server];
  const state = { load, failures, enabled: true };
  for (const event of timeline(scenario)) {
    if (event.at > time || !('server' in event) || event.server !== name) continue;
    if (event.kind === 'load' || event.kind === 'failures') state[event.kind] = event.value;
    else if (event.kind !== 'network') state.enabled = event.kind === 'enable';
  }
  return state;
}

/** Sets one of a server's settings from `at` on. It replaces an event at that moment, and adds none that is idle. */
export function withServerState<Setting extends keyof ServerState>(
  scenario: FederationScenario,
  server: number,
  at: number,
  setting: Setting,
  value: ServerState[Setting],
): FederationScenario {
  const { name } = scenario.servers[server];
  const kinds: string[] = setting === 'enabled' ? ['enable', 'disable'] : [setting];
  const events = scenario.events.filter(
    (event) => !(event.at === at && kinds.includes(event.kind) && 'server' in event && event.server === name),
  );
  const without = { ...scenario, events };
  if (serverStateAt(without, server, at)[setting] === value) return without;
  const change = setting === 'enabled' ? { kind: value ? 'enable' : 'disable' } : { kind: setting, value };
  return withEvent(without, { ...change, at, server: name } as FederationEvent);
}

export const withEvent = (scenario: FederationScenario, event: FederationEvent): FederationScenario => ({
  ...scenario,
  events: [...scenario.events, event].sort((a, b) => a.at - b.at),
});

/** The path of the goal that is in force at `time`: the class's own, or its latest change. */
export function goalPathAt(scenario: FederationScenario, serviceClass: number, time: number): string {
  const { name } = scenario.classes[serviceClass];
  const change = timeline(scenario).findLast((event) => event.at <= time && 'class' in event && event.class === name);
  return change ? `events.${scenario.events.indexOf(change)}.value` : `classes.${serviceClass}.goal`;
}
