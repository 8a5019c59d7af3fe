import { useAppearance } from '../../../ui/appearance.ts';
import { Picture, type Size } from '../../../ui/chart/Picture.tsx';
import { INK, MUTED, PAPER, WARN } from '../../../ui/chart/palette.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import type { Film, PipelineState } from '../pipeline.ts';
import type { SplitterScenario } from '../scenario.ts';
import { phaseAt, phasesOf, slowdownsAt } from '../speeds.ts';
import { FEW, stylesOf } from './cohorts.ts';
import { Lane, type Span } from './Lane.tsx';
import { workerName } from './run.ts';
import { toggleLoad } from './Workers.tsx';

/** The columns, as shares of the width. */
const COLUMNS = {
  splitter: [0, 0.085],
  queue: [0.14, 0.44],
  worker: [0.46, 0.6],
  held: [0.62, 0.85],
  merge: [0.905, 1],
};
const MAX_LANE_HEIGHT = 96;
const WIDE_HEADING = 150;

interface DiagramProps {
  scenario: SplitterScenario;
  film: Film;
  state: PipelineState;
  /** How many of a merge buffer's slots to draw. */
  mergeSlots: number;
}

function narrate({ scenario: { sendBuffer, wake }, film, state }: DiagramProps): string {
  const { lanes, blockedOn, awaited, awaitedOn } = state;
  const idle = lanes.filter(({ working }) => !working).length;
  const stalled = lanes.filter(({ working }) => working?.stalled).length;
  const toDrain = blockedOn < 0 ? 0 : lanes[blockedOn].queued.length - (sendBuffer - wake);
  const sentences = [
    blockedOn < 0
      ? 'The splitter is sending.'
      : `The splitter sleeps until ${workerName(blockedOn)} frees ${plural(toDrain, 'more slot')}.`,
    `The merge waits for tuple #${awaited - film.mergedBefore}, ${awaitedOn < 0 ? 'not yet sent' : `at ${workerName(awaitedOn)}`}.`,
    idle > 0 && `Idle: ${plural(idle, 'worker')}.`,
    stalled > 0 && `Stalled by a full merge buffer: ${plural(stalled, 'worker')}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

interface EndProps {
  span: Span;
  middle: number;
  scale: number;
  name: string;
  status: string;
  color: string;
}

/** The splitter or the merge. */
function End({ span: { x, width }, middle, scale, name, status, color }: EndProps) {
  const narrow = width < 48 * scale;
  const height = (narrow ? 100 : 46) * scale;
  return (
    <g transform={`translate(${x + width / 2} ${middle})`} textAnchor="middle">
      <rect
        x={1 - width / 2}
        y={-height / 2}
        width={width - 2}
        height={height}
        rx={6}
        fill={PAPER}
        stroke={color}
        strokeWidth={1.5}
      />
      {narrow ? (
        <text className="label" transform="rotate(-90)" dy="0.34em" fill={color}>
          {name} {status}
        </text>
      ) : (
        <>
          <text className="label" dy="-0.25em">
            {name}
          </text>
          <text dy="1.05em" fill={color}>
            {status}
          </text>
        </>
      )}
    </g>
  );
}

/** The region at one instant. Tuples are numbered from the start of the film. */
export function Diagram(props: DiagramProps) {
  const { scenario, film, state, mergeSlots } = props;
  const { scale } = useAppearance();
  const styles = stylesOf(scenario);
  const slowdowns = slowdownsAt(scenario, film.start);
  const { speeds } = phaseAt(phasesOf(scenario), film.start);
  const N = styles.length;
  const story = narrate(props);

  function draw(size: Size) {
    const spans = Object.fromEntries(
      Object.entries(COLUMNS).map(([name, [from, to]]) => [
        name,
        { x: from * size.width, width: (to - from) * size.width },
      ]),
    ) as Record<keyof typeof COLUMNS, Span>;
    const top = 20 * scale;
    const pitch = Math.min(MAX_LANE_HEIGHT * scale, (size.height - top) / N);
    const middle = top + (N * pitch) / 2;
    const laneY = (j: number) => top + (j + 0.5) * pitch;
    const wire = (from: Span, y0: number, to: Span, y1: number, emphasis: string | false) => {
      const [x0, x1] = [from.x + from.width, to.x];
      const path = `M${x0} ${y0}C${(x0 + x1) / 2} ${y0} ${(x0 + x1) / 2} ${y1} ${x1} ${y1}`;
      return <path d={path} fill="none" stroke={emphasis || 'var(--rule)'} strokeWidth={emphasis ? 2.5 : 1} />;
    };
    const asleep = state.blockedOn >= 0;
    const cropped = mergeSlots < scenario.mergeBuffer && spans.held.width > WIDE_HEADING * scale;
    const headings = {
      queue: 'send buffer',
      worker: 'worker',
      held: cropped ? `merge buffer, first ${formatNumber(mergeSlots)} slots` : 'merge buffer',
    };
    const svg = (
      <>
        {Object.entries(headings).map(([name, heading]) => {
          const { x, width } = spans[name as keyof typeof headings];
          return (
            <text key={name} x={x + width / 2} y={12 * scale} textAnchor="middle" fill={MUTED}>
              {heading}
            </text>
          );
        })}
        {state.lanes.map((lane, j) => (
          <g key={workerName(j)}>
            {wire(spans.splitter, middle, spans.queue, laneY(j), false)}
            {wire(spans.queue, laneY(j), spans.held, laneY(j), false)}
            {wire(spans.held, laneY(j), spans.merge, middle, false)}
            <Lane
              {...{ lane, spans, pitch, scale, scenario, mergeSlots }}
              y={laneY(j)}
              name={workerName(j)}
              color={styles[j].color}
              speed={speeds[j]}
              loaded={slowdowns[j] > 1}
              awaited={j === state.awaitedOn}
              numberFrom={film.mergedBefore}
              onClick={() => toggleLoad(j, film.start)}
            />
          </g>
        ))}
        {asleep && wire(spans.splitter, middle, spans.queue, laneY(state.blockedOn), WARN)}
        {state.awaitedOn >= 0 && wire(spans.held, laneY(state.awaitedOn), spans.merge, middle, INK)}
        <End
          {...{ middle, scale }}
          span={spans.splitter}
          name="splitter"
          status={asleep ? 'asleep' : 'sending'}
          color={asleep ? WARN : INK}
        />
        <End
          {...{ middle, scale }}
          span={spans.merge}
          name="merge"
          status={`next #${state.awaited - film.mergedBefore}`}
          color={INK}
        />
      </>
    );
    return { svg };
  }

  return (
    <>
      <Picture
        title="The region in slow motion"
        description={story}
        height={N <= FEW ? Math.max(12, 2.25 * N) : 18}
        grow={3}
        legend={[
          { label: 'blocked connection', color: WARN, dash: [] },
          { label: 'holds the tuple that the merge needs', color: INK, dash: [] },
        ]}
        draw={draw}
      />
      <p className="splitter-story">{story}</p>
    </>
  );
}
