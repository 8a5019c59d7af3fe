import { useEffect } from 'react';
import { describeMoment, snap, type TimeAxis, useMoment, useTimeline, useWindow } from './timeline.ts';

interface TransportProps {
  time: TimeAxis;
  /** Units of time played each second. By default a run plays in about 15 s. */
  speed?: number;
  /** Leave the zoom buttons out where there is no time chart. */
  zoomable?: boolean;
}

function usePlayback({ end, dx, unit }: TimeAxis, speed: number): boolean {
  const playing = useTimeline((timeline) => timeline.playing);
  useEffect(() => {
    if (!playing) return;
    const current = useTimeline.getState().position ?? 0;
    const from = current >= end ? 0 : current;
    const started = performance.now();
    let request = requestAnimationFrame(function advance() {
      const position = snap(from + ((performance.now() - started) / 1000) * speed, { end, dx, unit });
      if (position !== useTimeline.getState().position || position >= end)
        useTimeline.setState({ position, playing: position < end });
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [playing, end, dx, unit, speed]);
  return playing;
}

function Zoom({ time, centre }: { time: TimeAxis; centre: number }) {
  const [from, to] = useWindow(time);
  const width = Math.min(time.end, Math.max((to - from) / 2, 4 * (time.dx ?? 1)));
  const start = snap(Math.min(centre - width / 2, time.end - width), time);
  return (
    <>
      <button
        type="button"
        title="Or drag across a chart"
        onClick={() => useTimeline.setState({ zoom: [start, snap(start + width, time)] })}
      >
        Zoom in
      </button>
      <button type="button" disabled={to - from >= time.end} onClick={() => useTimeline.setState({ zoom: null })}>
        Show all
      </button>
    </>
  );
}

/** Play, pause and step through a run. It is also the keyboard's way to the cursor and the zoom. */
export function Transport({
  time,
  speed = Math.max(time.end / 15, 2 * (time.dx ?? 1)),
  zoomable = true,
}: TransportProps) {
  const { end, dx = 1 } = time;
  const moment = useMoment(time);
  const playing = usePlayback(time, speed);
  const choose = (position: number) => useTimeline.setState({ position: snap(position, time), playing: false });
  return (
    <div className="transport">
      <button type="button" className="play" onClick={() => useTimeline.setState({ playing: !playing })}>
        {playing ? 'Pause' : 'Play'}
      </button>
      <button type="button" onClick={() => choose(moment - dx)}>
        Back
      </button>
      <button type="button" onClick={() => choose(moment + dx)}>
        Next
      </button>
      <input
        type="range"
        aria-label="Moment shown"
        aria-valuetext={describeMoment(moment, time)}
        min={0}
        max={end}
        step={dx}
        value={moment}
        onChange={(event) => choose(event.target.valueAsNumber)}
      />
      <span className="moment">{describeMoment(moment, time)}</span>
      {zoomable && <Zoom time={time} centre={moment} />}
    </div>
  );
}
