import { bisectLeft } from 'd3-array';
import type { DiffusionResult } from './run.ts';

/** The indices, from first to one past the last, of the moves made in a round. */
export function movesIn({ moves }: DiffusionResult, round: number): [number, number] {
  return [bisectLeft(moves.round, round), bisectLeft(moves.round, round + 1)];
}

function isPresent({ tasks }: DiffusionResult, task: number, round: number): boolean {
  const finished = tasks.ranOn[task] >= 0 && tasks.finishedAt[task] <= round;
  return tasks.home[task] >= 0 && tasks.arrivedAt[task] <= round && !finished;
}

/** Every node's effective load as a round begins, with that round's orders placed. */
export function effectiveLoadsAt(result: DiffusionResult, round: number): Float64Array {
  const { nodes, tasks, moves } = result;
  const place = tasks.home.slice();
  const [made] = movesIn(result, round);
  for (let move = 0; move < made; move++) place[moves.task[move]] = moves.to[move];
  const load = new Float64Array(nodes.capacity.length);
  for (let task = 0; task < place.length; task++) {
    if (isPresent(result, task, round)) load[place[task]] += tasks.weight[task];
  }
  return load.map((weight, node) => weight / nodes.capacity[node]);
}

/** The moves of one task, in order. */
export function journeyOf({ moves }: DiffusionResult, task: number): { round: number; to: number }[] {
  const steps = [];
  for (let move = moves.task.indexOf(task); move >= 0; move = moves.task.indexOf(task, move + 1)) {
    steps.push({ round: moves.round[move], to: moves.to[move] });
  }
  return steps;
}

/** Where a task is as a round begins; -1 before it arrives and once it is done. */
export function placeOf(result: DiffusionResult, task: number, round: number): number {
  if (!isPresent(result, task, round)) return -1;
  return journeyOf(result, task).findLast((step) => step.round < round)?.to ?? result.tasks.home[task];
}
