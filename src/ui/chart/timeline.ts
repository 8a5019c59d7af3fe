import { create } from 'zustand';
import { grouped } from '../format.ts';

/** What all the time charts on the page share. Positions are in the units of their x axis. */
interface Timeline {
  /** The chosen moment, which playback moves. Null until one is chosen. */
  position: number | null;
  hover: number | null;
  zoom: [number, number] | null;
  /** The stretch being dragged out, before it becomes the zoom. */
  brush: [number, number] | null;
  playing: boolean;
}

const AT_REST: Timeline = { position: null, hover: null, zoom: null, brush: null, playing: false };

export const useTimeline = create<Timeline>(() => AT_REST);

export function resetTimeline(): void {
  useTimeline.setState(AT_REST);
}

/** An axis of time from 0 to `end`, in steps of `dx`. */
export interface TimeAxis {
  end: number;
  dx?: number;
  /** Set when each sample lasts until the next, so that the last one needs room too. */
  held?: boolean;
  /** Such as `step` or `s`. */
  unit: string;
}

export function snap(position: number, { end, dx = 1 }: TimeAxis): number {
  return Math.max(0, Math.min(end, Number((Math.round(position / dx) * dx).toPrecision(12))));
}

export function describeMoment(position: number, { unit }: TimeAxis): string {
  const number = grouped(position);
  return ['step', 'round', 'cycle', 'tuple'].includes(unit) ? `${unit} ${number}` : `${number} ${unit}`;
}

/** The chosen moment, kept inside a run that may have become shorter. `fallback` stands in until one is chosen. */
export function useMoment(time: TimeAxis, fallback = 0): number {
  return useTimeline(({ position }) => snap(position ?? fallback, time));
}

/** The stretch on view. A zoom that lies past the end of the run is ignored. */
export function useWindow({ end }: TimeAxis): [number, number] {
  const zoom = useTimeline((timeline) => timeline.zoom);
  return zoom && zoom[0] < end ? [zoom[0], Math.min(zoom[1], end)] : [0, end];
}
