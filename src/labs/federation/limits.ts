import { grouped } from '../../core/text/words.ts';
import type { FederationScenario } from './scenario.ts';

export const LIMITS = {
  servers: 16,
  accessPaths: 4,
  tables: 12,
  queries: 8,
  fragments: 4,
  classes: 12,
  events: 200,
  /** For each query. Plans multiply with every fragment, and all are costed in every cycle. */
  plans: 256,
  cycles: 10_000,
  /** Arrivals times the most fragments in a query, plus probes. In overload nearly all of them wait in memory at once. */
  calls: 1_000_000,
  /** The costed copies kept with all of a run's advice. Only running can tell how many there will be. */
  whatIfs: 200_000,
};

interface Fault {
  path: (string | number)[];
  message: string;
}

export const indexOfName = (items: readonly { name: string }[], name: string): number =>
  items.findIndex((item) => item.name === name);

/** The margin keeps a run of 2.1 s at 0.3 s a cycle from gaining an empty eighth cycle by rounding. */
export const cycleCount = ({ duration, controller }: FederationScenario): number =>
  Math.max(1, Math.ceil(duration / controller.cycle - 1e-9));

/** The events that fall within the run, in time order. */
export const timeline = ({ events, duration }: FederationScenario): FederationScenario['events'] =>
  events.filter((event) => event.at < duration).sort((a, b) => a.at - b.at);

/** For each table, the servers that hold it. */
export type Placement = number[][];

export const initialPlacement = ({ tables, servers }: FederationScenario): Placement =>
  tables.map(({ replicas }) => replicas.map((name) => indexOfName(servers, name)));

/** How many plans each query has. */
export function planCounts({ queries, tables, servers }: FederationScenario, placement: Placement): number[] {
  const ways = placement.map((holders) => holders.reduce((sum, server) => sum + servers[server].accessPaths.length, 0));
  return queries.map(({ fragments }) =>
    fragments.reduce((product, { table }) => product * ways[indexOfName(tables, table)], 1),
  );
}

function expectedArrivals(scenario: FederationScenario): number {
  let { rate } = scenario;
  let total = rate * scenario.duration;
  for (const event of timeline(scenario)) {
    if (event.kind !== 'rate') continue;
    total += (event.value - rate) * (scenario.duration - event.at);
    rate = event.value;
  }
  return total;
}

function* repeats(names: (string | undefined)[], pathOf: (index: number) => Fault['path']): Generator<Fault> {
  for (const [index, name] of names.entries()) {
    if (name !== undefined && names.indexOf(name) < index)
      yield { path: pathOf(index), message: `"${name}" is used twice; each must be different` };
  }
}

function* nameFaults(scenario: FederationScenario): Generator<Fault> {
  const lists = ['servers', 'tables', 'queries', 'classes'] as const;
  const namesIn = (list: (typeof lists)[number]) => scenario[list].map(({ name }) => name);
  function* unknown(list: (typeof lists)[number], name: string, ...path: Fault['path']): Generator<Fault> {
    if (!namesIn(list).includes(name))
      yield { path, message: `"${name}" is not among the ${list}: ${namesIn(list).join(', ')}` };
  }
  function* serverList(names: string[], ...path: Fault['path']): Generator<Fault> {
    for (const [index, name] of names.entries()) yield* unknown('servers', name, ...path, index);
    yield* repeats(names, (index) => [...path, index]);
  }

  for (const list of lists) yield* repeats(namesIn(list), (index) => [list, index, 'name']);
  for (const [t, { replicas }] of scenario.tables.entries()) yield* serverList(replicas, 'tables', t, 'replicas');
  for (const [q, { fragments, joins }] of scenario.queries.entries()) {
    for (const [f, { table }] of fragments.entries())
      yield* unknown('tables', table, 'queries', q, 'fragments', f, 'table');
    for (const [j, { servers }] of joins.entries()) yield* serverList(servers, 'queries', q, 'joins', j, 'servers');
    const serverSets = joins.map(({ servers }) => servers.toSorted().join(' + '));
    yield* repeats(serverSets, (j) => ['queries', q, 'joins', j, 'servers']);
    const planNames = joins.map(({ name }) => name);
    yield* repeats(planNames, (j) => ['queries', q, 'joins', j, 'name']);
  }
  for (const [c, { query }] of scenario.classes.entries()) yield* unknown('queries', query, 'classes', c, 'query');
  for (const [e, event] of scenario.events.entries()) {
    if ('server' in event) yield* unknown('servers', event.server, 'events', e, 'server');
    if ('class' in event) yield* unknown('classes', event.class, 'events', e, 'class');
  }
}

function* sizeFaults(scenario: FederationScenario): Generator<Fault> {
  const over = (path: Fault['path'], count: number, what: keyof typeof LIMITS, advice: string): Fault[] => {
    if (count <= LIMITS[what]) return [];
    const [found, limit] = [Math.ceil(count), LIMITS[what]].map((value) => grouped(value));
    return [{ path, message: `gives ${found} ${what}, and the limit is ${limit}; ${advice}` }];
  };
  for (const [q, count] of planCounts(scenario, initialPlacement(scenario)).entries())
    yield* over(['queries', q, 'fragments'], count, 'plans', 'use fewer fragments, replicas or access paths');
  yield* over(['controller', 'cycle'], cycleCount(scenario), 'cycles', 'lengthen the cycle or shorten the run');
  const fragments = Math.max(...scenario.queries.map((query) => query.fragments.length));
  const calls = expectedArrivals(scenario) * fragments;
  yield* over(['rate'], calls, 'calls', 'lower the rate or shorten the run');
  // Counted whatever the policy, since a race runs them all.
  const { probes, probesPerCycle } = scenario.controller;
  const sent = probes === 'off' ? 0 : probesPerCycle * scenario.servers.length * cycleCount(scenario);
  const advice = 'use fewer probes or cycles, or lower the rate';
  yield* over(['controller', 'probesPerCycle'], calls + sent, 'calls', advice);
}

/** The first name that is repeated or refers to nothing, or else the first limit that is passed. */
export function findFault(scenario: FederationScenario): Fault | undefined {
  return nameFaults(scenario).next().value ?? sizeFaults(scenario).next().value;
}
