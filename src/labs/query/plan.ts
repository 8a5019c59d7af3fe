import { QUERIES, TABLES, type TableName } from './queries.ts';
import type { QueryScenario } from './scenario.ts';

/** Scans keep this share of a row's bytes. */
const PROJECTION = 0.25;

export interface Stage {
  join: number;
  role: 'build' | 'probe';
  /** CPU seconds a tuple. */
  cost: number;
}

/** One scan through a pipeline of stages. */
export interface Phase {
  table: TableName;
  rows: number;
  stages: Stage[];
  /** CPU seconds a row, over all stages. */
  cost: number;
  /** Rows a second that disks, scan nodes and network can deliver. */
  maxRate: number;
  /** CPU seconds in the phases that follow. */
  workAfter: number;
}

/** Seconds to move one stored tuple of a join: the sender's CPU, the receiver's CPU, and the wire. */
export interface MovePrices {
  send: number;
  receive: number;
  wire: number;
}

export interface Plan {
  machines: number;
  /** How many machines handle each tuple. */
  copies: number;
  cacheTuples: number;
  /** CPU seconds in the whole query, for one copy. */
  work: number;
  phases: Phase[];
  joins: MovePrices[];
}

/** Prices a scenario's query with Table I's costs. */
export function planQuery(scenario: QueryScenario, copies = 1): Plan {
  const { costs } = scenario;
  const P = scenario.machines.length;
  const exchange = (bytes: number) => costs.buffer + costs.map + (costs.message * bytes) / costs.packetBytes;
  const wirePerByte = (8e-6 / costs.megabitsPerSecond + costs.latency / costs.packetBytes) * scenario.networkSlowdown;

  const tables = QUERIES[scenario.query];
  const joins: MovePrices[] = [];
  let builtBytes = 0;
  const phases = tables.map((table, index): Phase => {
    const { rows, rowBytes } = TABLES[table];
    const scannedBytes = PROJECTION * rowBytes;
    const joinedBytes = scannedBytes + builtBytes;
    const isLast = index === tables.length - 1;
    const stages: Stage[] = [];
    let wireBytes = 0;
    if (index > 0) {
      // Duplicate matches are dropped, so only one copy is buffered, and only one leaves the last join.
      const output = costs.buffer / copies + exchange(joinedBytes) / (isLast ? copies : 1);
      stages.push({ join: index - 1, role: 'probe', cost: exchange(scannedBytes) + costs.probe + output });
      wireBytes += scannedBytes;
    }
    if (!isLast) {
      stages.push({ join: index, role: 'build', cost: exchange(joinedBytes) + costs.insert });
      wireBytes += joinedBytes;
      const storedBytes = joinedBytes / PROJECTION;
      const send = exchange(storedBytes);
      joins.push({ send, receive: send + costs.insert, wire: storedBytes * wirePerByte });
    }
    builtBytes = joinedBytes;

    const disk = (costs.pageTransfer * rowBytes) / costs.pageBytes;
    const scan = costs.map + copies * exchange(scannedBytes);
    const network = (copies * wireBytes * wirePerByte * (P - 1)) / P;
    const cost = stages.reduce((total, stage) => total + stage.cost, 0);
    return { table, rows, stages, cost, maxRate: P / Math.max(disk, scan, network), workAfter: 0 };
  });
  let work = 0;
  for (const phase of phases.toReversed()) {
    phase.workAfter = work;
    work += phase.rows * phase.cost;
  }
  return { machines: P, copies, cacheTuples: costs.cacheTuples, work, phases, joins };
}
