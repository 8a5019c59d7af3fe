import { max, min } from 'd3-array';
import { useAppearance } from '../../../ui/appearance.ts';
import { CHARACTER } from '../../../ui/chart/annotations.tsx';
import type { Frame } from '../../../ui/chart/frame.ts';
import { type Line, type Shade, spansWhere } from '../../../ui/chart/marks.ts';
import { BAD, GOOD, INK, MUTED, WARN } from '../../../ui/chart/palette.ts';
import { TimeChart } from '../../../ui/chart/TimeChart.tsx';
import { indexOfName, timeline } from '../limits.ts';
import { meanResponses } from '../result.ts';
import type { FederationScenario } from '../scenario.ts';
import { ClassMenu } from './ClassMenu.tsx';
import { type FederationProps, timeAxis, useChosenClass } from './moment.ts';
import { describeEvent } from './words.ts';

/** A rule for each event, named wherever the name has room. */
function EventMarks({ scenario, frame }: { scenario: FederationScenario; frame: Frame }) {
  const { scale } = useAppearance();
  const { x, top, left, width, height } = frame;
  const shown = timeline(scenario).filter(({ at }) => x(at) >= left && x(at) <= left + width);
  const roomy = width > 60 * scale * shown.length;
  const rowEnds = [left, left];
  const labels = shown.flatMap((event) => {
    const text = describeEvent(event);
    const [start, length] = [x(event.at) + 4, CHARACTER * scale * text.length];
    const row = rowEnds.findIndex((end) => end <= start);
    if (row < 0 || start + length > left + width + 40 || !roomy) return [];
    rowEnds[row] = start + length;
    return { text, start, row };
  });
  return (
    <g fill={MUTED}>
      <path d={shown.map(({ at }) => `M${x(at)} ${top}v${height}`).join('')} stroke={MUTED} strokeDasharray="1 3" />
      {labels.map(({ text, start, row }) => (
        <text key={`${start} ${row}`} className="halo" x={start} y={top + (10 + 12 * row) * scale}>
          {text}
        </text>
      ))}
    </g>
  );
}

export function ResponseChart({ scenario, result, pins }: FederationProps) {
  const chosen = useChosenClass(scenario);
  const { name } = scenario.classes[chosen];
  const dx = scenario.controller.cycle;
  const response = meanResponses(result.series, chosen);
  const goal = result.series.goal[chosen];
  const pinned = pins.flatMap((pin): Line[] => {
    const same = indexOfName(pin.scenario.classes, name);
    if (same < 0) return [];
    return [
      { y: meanResponses(pin.result.series, same), dx: pin.scenario.controller.cycle, dash: pin.dash, color: MUTED },
    ];
  });
  const advice = result.advice.filter(({ serviceClass, copies }) => serviceClass === chosen && copies.length > 0);
  const [failed, misses] = [result.series.failed[chosen], result.series.misses[chosen]];
  const isWaiting = (cycle: number) => misses[cycle] > 0 && misses[cycle] < scenario.advisor.patience;
  const shades: Shade[] = [
    { label: 'advisor waits', color: WARN, spans: spansWhere(misses.length, isWaiting, dx) },
    { label: 'failures', color: BAD, spans: spansWhere(failed.length, (cycle) => failed[cycle], dx) },
    {
      label: 'advice',
      color: WARN,
      strip: true,
      spans: advice.map(({ at, until }) => [at, until ?? scenario.duration]),
    },
  ];
  const all = [response, goal, ...pinned.map(({ y }) => y as Float64Array)];
  const [low, high] = [min(all, (row) => min(row)), max(all, (row) => max(row))] as number[];
  return (
    <TimeChart
      title={`Response of ${name} (s)`}
      description="The mean response of the queries that arrived in each cycle, against the goal."
      height={8.5}
      grow={1}
      time={timeAxis(scenario)}
      xLabel="time (s)"
      y={high > 8 * low ? { log: true, min: low / 1.5, max: high * 3 } : { min: 0, max: high * 1.35 }}
      lines={[
        { y: goal, dx, label: 'goal', color: GOOD, step: true, faint: true },
        ...pinned,
        { y: response, dx, label: 'mean', color: INK, step: true },
      ]}
      shades={shades}
      aside={<ClassMenu scenario={scenario} />}
      overlay={(frame) => <EventMarks scenario={scenario} frame={frame} />}
    />
  );
}
