import { bisectRight, max, sum } from 'd3-array';
import type { Journey } from './plant.ts';

/** The numbers and times of one connection's tuples. Every column rises. */
export type Lane<Column = Float64Array> = Record<Exclude<keyof Journey, 'connection'> | 'tuple', Column>;

/** Every tuple that is in the region during a short stretch of a run. Tuples are numbered from 1. */
export interface Film {
  start: number;
  frames: number;
  /** Seconds. */
  frameLength: number;
  lanes: Lane[];
  mergedBefore: number;
}

export interface LaneState {
  /** The tuples in the send buffer and in the merge buffer, oldest first. */
  queued: Float64Array;
  held: Float64Array;
  /** The tuple with the worker. It is stalled if it is finished but the merge buffer is full. */
  working?: { tuple: number; progress: number; stalled: boolean };
  /** The tuple that the splitter holds while it sleeps on this connection. */
  blocking?: number;
}

export interface PipelineState {
  lanes: LaneState[];
  /** The tuple that the merge needs next, and its connection: -1 if the splitter has yet to send it. */
  awaited: number;
  awaitedOn: number;
  /** The connection that the splitter is asleep on, or -1. */
  blockedOn: number;
}

function laneAt(lane: Lane, time: number): LaneState {
  const passed = (stage: keyof Lane) => bisectRight(lane[stage], time);
  const sent = passed('sent');
  const started = passed('started');
  const delivered = passed('delivered');
  const state: LaneState = {
    queued: lane.tuple.subarray(started, sent),
    held: lane.tuple.subarray(passed('merged'), delivered),
  };
  if (passed('ready') > sent) state.blocking = lane.tuple[sent];
  if (started > delivered) {
    const progress = (time - lane.started[delivered]) / (lane.finished[delivered] - lane.started[delivered]);
    state.working = { tuple: lane.tuple[delivered], progress: Math.min(1, progress), stalled: progress >= 1 };
  }
  return state;
}

export function timeOfFrame({ start, frameLength }: Film, frame: number): number {
  return start + frame * frameLength;
}

/** Where every tuple is at `time`. */
export function pipelineAt(film: Film, time: number): PipelineState {
  const lanes = film.lanes.map((lane) => laneAt(lane, time));
  const awaited = film.mergedBefore + sum(film.lanes, ({ merged }) => bisectRight(merged, time)) + 1;
  return {
    lanes,
    awaited,
    // All earlier tuples have merged, so its worker has nothing else to do.
    awaitedOn: lanes.findIndex(({ working }) => working?.tuple === awaited),
    blockedOn: lanes.findIndex(({ blocking }) => blocking !== undefined),
  };
}

export function queuedAt({ sent, started }: Lane, time: number): number {
  return bisectRight(sent, time) - bisectRight(started, time);
}

/** The most tuples that any one merge buffer holds. */
export function peakHeld({ lanes }: Film): number {
  const peak = ({ delivered, merged }: Lane) => max(delivered, (time, index) => index + 1 - bisectRight(merged, time));
  return max(lanes, peak) ?? 0;
}

/** The splitter's sleeps, in order. */
export function waitsOf({ lanes }: Film): { connection: number; from: number; until: number }[] {
  return lanes
    .flatMap(({ ready, sent }, connection) =>
      Array.from(ready, (from, index) => ({ connection, from, until: sent[index] })).filter(
        ({ from, until }) => until > from,
      ),
    )
    .sort((a, b) => a.from - b.from);
}
