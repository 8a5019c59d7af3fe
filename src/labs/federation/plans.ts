import { least, range } from 'd3-array';
import { indexOfName, type Placement } from './limits.ts';
import type { FederationScenario, Query, Server } from './scenario.ts';

/** One fragment of a query, mapped to a server. */
export interface Part {
  table: number;
  server: number;
  /** The fragment's size times its access path's multiple. */
  size: number;
  /** The optimizer's cost, before calibration. */
  estimate: number;
}

export interface Plan {
  name: string;
  parts: Part[];
  merge: number;
  /** Bit i is set if the plan uses server i. */
  serverSet: number;
}

/** What the calibrator believes. Each list has an entry for each server. */
export interface Beliefs {
  factor: number[];
  reliability: number[];
  up: boolean[];
  integratorFactor: number;
}

export const estimateOf = (server: Server): number => server.estimate ?? server.work + server.network;

const serverSetOf = (servers: number[]): number => servers.reduce((set, server) => set | (1 << server), 0);

export const partCost = ({ server, estimate }: Part, beliefs: Beliefs): number =>
  estimate * beliefs.factor[server] * beliefs.reliability[server];

/** Fragments run side by side, and then the integrator merges them. */
export function planCost(plan: Plan, beliefs: Beliefs): number {
  let slowest = 0;
  for (const part of plan.parts) slowest = Math.max(slowest, partCost(part, beliefs));
  return slowest + plan.merge * beliefs.integratorFactor;
}

/** The beliefs of an optimizer that has measured nothing. */
export function uncalibrated(servers: number): Beliefs {
  const ones = () => new Array<number>(servers).fill(1);
  return { factor: ones(), reliability: ones(), up: ones().map(Boolean), integratorFactor: 1 };
}

/** The ways to run one fragment on one server. */
export function partsOn(scenario: FederationScenario, fragment: Query['fragments'][number], server: number): Part[] {
  const table = indexOfName(scenario.tables, fragment.table);
  return scenario.servers[server].accessPaths.map((multiple) => {
    const size = fragment.size * multiple;
    return { table, server, size, estimate: size * estimateOf(scenario.servers[server]) };
  });
}

const joinSet = (scenario: FederationScenario, join: Query['joins'][number]): number =>
  serverSetOf(join.servers.map((name) => indexOfName(scenario.servers, name)));

/** Makes plans for a query from their parts. */
export function assembler(scenario: FederationScenario, query: Query): (parts: Part[]) => Plan {
  const merges = new Map(query.joins.map((join) => [joinSet(scenario, join), join.merge]));
  return (parts) => {
    const serverSet = serverSetOf(parts.map(({ server }) => server));
    return { name: '', parts, merge: merges.get(serverSet) ?? query.merge, serverSet };
  };
}

/** A join's name goes to the cheapest plan on its servers. The others take the free numbers p1, p2, ... */
function giveNames(scenario: FederationScenario, query: Query, plans: Plan[]): void {
  const beliefs = uncalibrated(scenario.servers.length);
  for (const join of query.joins) {
    const set = joinSet(scenario, join);
    const onSet = plans.filter((plan) => plan.serverSet === set);
    const cheapest = least(onSet, (plan: Plan) => planCost(plan, beliefs));
    if (cheapest && join.name && onSet.every((plan) => !plan.name)) cheapest.name = join.name;
  }
  const taken = new Set([...query.joins, ...plans].map(({ name }) => name));
  const free = range(plans.length + query.joins.length, 0, -1)
    .map((number) => `p${number}`)
    .filter((name) => !taken.has(name));
  for (const plan of plans) plan.name ||= free.pop() as string;
}

/** Every way to map the query's fragments to replicas. Plans already `known` keep their names and positions. */
export function enumeratePlans(
  scenario: FederationScenario,
  query: Query,
  placement: Placement,
  known: Plan[] = [],
): Plan[] {
  let mappings: Part[][] = [[]];
  for (const fragment of query.fragments) {
    const holders = placement[indexOfName(scenario.tables, fragment.table)];
    const options = holders.flatMap((server) => partsOn(scenario, fragment, server));
    mappings = mappings.flatMap((parts) => options.map((part) => [...parts, part]));
  }
  const route = (parts: Part[]) => parts.map(({ server }) => server).join();
  const knownRoutes = new Set(known.map(({ parts }) => route(parts)));
  const fresh = mappings.filter((parts) => !knownRoutes.has(route(parts)));
  const plans = [...known, ...fresh.map(assembler(scenario, query))];
  giveNames(scenario, query, plans);
  return plans;
}
