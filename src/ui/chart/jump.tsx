import type { ReactNode } from 'react';
import { useTimeline } from './timeline.ts';

/** Moves the shared cursor to a moment, and stops playback. */
export function goTo(position: number): void {
  useTimeline.setState({ position, playing: false });
}

/** Disabled when there is no moment to go to. */
export function JumpButton({ to, children }: { to: number | undefined; children: ReactNode }) {
  return (
    <button type="button" className="small" disabled={to === undefined} onClick={() => goTo(to as number)}>
      {children}
    </button>
  );
}
