import type { Job } from '../../core/job.ts';
import { type GraphShape, measureShape } from './graph-shape.ts';
import type { MoveLog } from './network.ts';
import type { DiffusionScenario } from './scenario.ts';
import { prepare, type Receipt, type Simulation } from './simulation.ts';
import { NOWHERE, type Nodes, type Tasks } from './world.ts';

export type DiffusionMetrics = GraphShape & {
  responseTime: number | null;
  makespan: number | null;
  throughput: number | null;
  messages: number;
  movement: number;
  misplaced: number;
  imbalance: number;
  clusters: number | null;
};

/** The state as each sampled round begins. */
type Series = Record<'round' | 'imbalance' | 'unfinished' | 'messages', number[]>;

export interface DiffusionResult {
  metrics: DiffusionMetrics;
  /** False for a result that is still streaming. */
  complete: boolean;
  rounds: number;
  series: Series;
  nodes: Nodes;
  /** `finishedAt` is -1, like `ranOn`, for a task that never ran. */
  tasks: Tasks & { arrivedAt: Int32Array; finishedAt: Float64Array; ranOn: Int32Array };
  moves: Record<keyof MoveLog, Int32Array>;
  receipts: Receipt[];
}

/** Every round is sampled up to twice this; later, the gap grows with the round. */
const SAMPLES_PER_DOUBLING = 250;

/** The capacity-weighted standard deviation of effective load, over its mean. */
export function imbalanceOf(load: Int32Array, capacity: Int32Array): number {
  let totalLoad = 0;
  let totalCapacity = 0;
  let squares = 0;
  for (let node = 0; node < load.length; node++) {
    totalLoad += load[node];
    totalCapacity += capacity[node];
    squares += (load[node] * load[node]) / capacity[node];
  }
  return totalLoad === 0 ? 0 : Math.sqrt(Math.max(0, (squares * totalCapacity) / (totalLoad * totalLoad) - 1));
}

function messagesPerNode({ network }: Simulation): number {
  return (network.broadcastMessages + network.moves.task.length) / network.load.length;
}

function arrivalRounds({ tasks, campus }: DiffusionScenario): Int32Array {
  const orders = campus?.orders.map(({ round }) => round) ?? [];
  const rounds = new Int32Array(tasks + orders.length);
  rounds.set(orders, tasks);
  return rounds;
}

function metricsOf(simulation: Simulation, shape: GraphShape): DiffusionMetrics {
  const { network, service } = simulation;
  const { scenario, tasks, nodes, graph } = network;
  const arrivedAt = arrivalRounds(scenario);
  const given = network.load.slice();
  let waited = 0;
  let makespan = 0;
  for (let task = 0; task < arrivedAt.length; task++) {
    if (service.ranOn[task] === NOWHERE) continue;
    given[service.ranOn[task]] += tasks.weight[task];
    waited += service.finishedAt[task] - arrivedAt[task];
    makespan = Math.max(makespan, service.finishedAt[task]);
  }
  const served = service.finished > 0;
  return {
    responseTime: served ? waited / service.finished : null,
    makespan: served ? makespan : null,
    throughput: served ? service.finished / makespan : null,
    messages: messagesPerNode(simulation),
    movement: network.moves.task.length / simulation.arrived,
    misplaced: network.misplaced / simulation.arrived,
    imbalance: imbalanceOf(given, nodes.capacity),
    ...shape,
    clusters: scenario.graph === 'overlay' ? graph.clusters.length : null,
  };
}

function resultOf(simulation: Simulation, shape: GraphShape, series: Series): DiffusionResult {
  const { network, service, receipts } = simulation;
  const { round, task, from, to } = network.moves;
  return {
    metrics: metricsOf(simulation, shape),
    complete: simulation.over,
    rounds: network.round,
    series,
    nodes: network.nodes,
    tasks: {
      ...network.tasks,
      arrivedAt: arrivalRounds(network.scenario),
      finishedAt: service.finishedAt,
      ranOn: service.ranOn,
    },
    moves: {
      round: new Int32Array(round),
      task: new Int32Array(task),
      from: new Int32Array(from),
      to: new Int32Array(to),
    },
    receipts,
  };
}

export function* run(scenario: DiffusionScenario): Job<DiffusionResult> {
  const simulation = yield* prepare(scenario);
  const { network, service } = simulation;
  const shape = yield* measureShape(network.graph.neighbours);
  const series: Series = { round: [], imbalance: [], unfinished: [], messages: [] };
  const partial = () => structuredClone(resultOf(simulation, shape, series));
  const record = () => {
    series.round.push(network.round);
    series.imbalance.push(imbalanceOf(network.load, network.nodes.capacity));
    series.unfinished.push(simulation.arrived - service.finished);
    series.messages.push(messagesPerNode(simulation));
  };

  let nextSample = 0;
  while (!simulation.over) {
    if (network.round === nextSample) {
      record();
      nextSample += Math.max(1, Math.floor(network.round / SAMPLES_PER_DOUBLING));
    }
    for (const _ of simulation.step()) yield { done: service.finished / service.ranOn.length, partial };
  }
  record();
  return resultOf(simulation, shape, series);
}
