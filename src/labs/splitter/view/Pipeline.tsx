import { range } from 'd3-array';
import { useLayoutEffect, useMemo, useState } from 'react';
import type { Shade } from '../../../ui/chart/marks.ts';
import { WARN } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { Transport } from '../../../ui/chart/Transport.tsx';
import { resetTimeline, snap, type TimeAxis, useMoment, useTimeline } from '../../../ui/chart/timeline.ts';
import { Slider } from '../../../ui/controls/Slider.tsx';
import { Toggle } from '../../../ui/controls/Toggle.tsx';
import { formatNumber } from '../../../ui/format.ts';
import { useJob } from '../../../workbench/jobs.ts';
import { setParams, useWorkbench } from '../../../workbench/store.ts';
import { type Film, peakHeld, pipelineAt, queuedAt, timeOfFrame, waitsOf } from '../pipeline.ts';
import type { SplitterScenario } from '../scenario.ts';
import { HEADROOM, workerHeat } from './charts.tsx';
import { cohortLines, cohortsOf, FEW } from './cohorts.ts';
import { Diagram } from './Diagram.tsx';
import { Replaying } from './Replaying.tsx';
import { runAxis, type SplitterProps, useFilmStart } from './run.ts';

interface FilmProps {
  scenario: SplitterScenario;
  film: Film;
}

/** Frames a second. */
const PACES = [
  { value: 4, label: 'Slow' },
  { value: 20, label: 'Medium' },
  { value: 100, label: 'Fast' },
];

function filmAxis({ frames, frameLength }: Film): Required<TimeAxis> {
  const [unit, perSecond] = frameLength < 1e-5 ? ['µs', 1e6] : ['ms', 1e3];
  const rounded = (seconds: number) => Number((seconds * perSecond).toPrecision(12));
  return { end: rounded(frames * frameLength), dx: rounded(frameLength), unit, held: false };
}

/** The film has a clock of its own. It starts from the run's chosen moment, and hands the run's timeline back after. */
function useOwnTimeline(): void {
  useLayoutEffect(() => {
    const { position, zoom } = useTimeline.getState();
    const { openings } = useWorkbench.getState();
    if (position !== null) setParams({ at: String(position) });
    resetTimeline();
    return () => {
      resetTimeline();
      if (openings === useWorkbench.getState().openings) useTimeline.setState({ position, zoom });
    };
  }, []);
}

function Frame({ scenario, film }: FilmProps) {
  const time = filmAxis(film);
  const state = pipelineAt(film, timeOfFrame(film, useMoment(time) / time.dx));
  const peak = useMemo(() => peakHeld(film), [film]);
  // Only the part of a merge buffer that is used is drawn, with room to spare so that it looks full only if it is.
  const mergeSlots = Math.min(scenario.mergeBuffer, Math.max(scenario.sendBuffer, Math.ceil(HEADROOM * peak)));
  return <Diagram scenario={scenario} film={film} state={state} mergeSlots={mergeSlots} />;
}

function Queues({ scenario, film }: FilmProps) {
  const time = filmAxis(film);
  const { dx } = time;
  const rows = useMemo(
    () => film.lanes.map((lane) => range(film.frames + 1).map((frame) => queuedAt(lane, timeOfFrame(film, frame)))),
    [film],
  );
  const few = rows.length <= FEW;
  const onAxis = (seconds: number) => ((seconds - film.start) / film.frameLength) * dx;
  const asleep: Shade = {
    label: 'splitter asleep',
    color: WARN,
    strip: true,
    spans: waitsOf(film).map(({ from, until }) => [onAxis(from), onAxis(until)]),
  };
  const marks = few
    ? { y: { min: 0, max: scenario.sendBuffer }, lines: cohortLines(rows, cohortsOf(scenario), { dx }) }
    : workerHeat(rows, dx, { range: [0, scenario.sendBuffer] });
  return (
    <TimeChart
      title="Tuples in each send buffer"
      height={6.5}
      grow={few ? 1 : 0}
      time={time}
      xLabel={`${time.unit} after ${formatNumber(film.start, 6)} s`}
      shades={[asleep]}
      {...marks}
    />
  );
}

export default function Pipeline({ scenario }: SplitterProps) {
  useOwnTimeline();
  const run = runAxis(scenario);
  const start = useFilmStart(run);
  const [pace, setPace] = useState(PACES[1].value);
  const replay = useJob<Film, { scenario: SplitterScenario; start: number }>('slowMotion', { scenario, start });
  const { input, value: film } = replay;
  return (
    <>
      <div className="row splitter-film">
        <div className="splitter-under">
          Start at
          <Slider
            label="Start the slow motion at (s)"
            min={0}
            max={run.end}
            step={run.dx}
            value={start}
            onChange={(at) => setParams({ at: String(snap(at, run)) })}
          />
          <span className="note splitter-reading">{formatNumber(start, 6)} s</span>
        </div>
        <Toggle label="Pace" options={PACES} value={pace} onChange={setPace} />
      </div>
      {input && film ? (
        <>
          <Frame scenario={input.scenario} film={film} />
          <Queues scenario={input.scenario} film={film} />
          <Transport time={filmAxis(film)} speed={pace * filmAxis(film).dx} />
        </>
      ) : (
        <Replaying {...replay} />
      )}
    </>
  );
}
