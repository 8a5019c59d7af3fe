import { useTimeline } from '../../../ui/chart/timeline.ts';

/** Moves the shared cursor to a moment, if there is one. */
export function JumpButton({ to, children }: { to: number | undefined; children: string }) {
  return (
    <button
      type="button"
      className="small"
      disabled={to === undefined}
      onClick={() => useTimeline.setState({ position: to, playing: false })}
    >
      {children}
    </button>
  );
}
