import { range } from 'd3-array';
import { CHARACTER } from '../../../ui/chart/annotations.tsx';
import { BAD, INK, MUTED, PAPER, WARN } from '../../../ui/chart/palette.ts';
import { formatNumber } from '../../../ui/format.ts';
import type { LaneState } from '../pipeline.ts';
import type { SplitterScenario } from '../scenario.ts';

export interface Span {
  x: number;
  width: number;
}

/** Lanes at least this tall have text inside their boxes, and at least this tall, text beneath them. */
const PITCH_FOR_TEXT = 17;
const PITCH_FOR_CAPTIONS = 52;
const MIN_SLOT_WIDTH = 4;

interface BufferProps {
  span: Span;
  height: number;
  slots: number;
  tuples: Float64Array;
  color: string;
  outline?: string;
  numberFrom: number;
  /** The width of a character, or Infinity where there is no height for text. */
  character: number;
}

/** Fills from the right, where the oldest tuple waits to leave. */
function Buffer({ span: { x, width }, height, slots, tuples, color, outline, numberFrom, character }: BufferProps) {
  const slot = width / slots;
  const right = x + width;
  const box = { y: -height / 2, height };
  const digits = String((tuples.at(-1) ?? numberFrom) - numberFrom).length;
  const dividers = slot >= MIN_SLOT_WIDTH ? range(1, slots).map((i) => `M${x + i * slot} ${box.y}v${height}`) : [];
  return (
    <>
      <rect {...box} x={x} width={width} fill="var(--sunken)" />
      <rect {...box} x={right - tuples.length * slot} width={tuples.length * slot} fill={color} />
      <path d={dividers.join('')} stroke={PAPER} />
      {outline && (
        <rect
          x={x - 2}
          y={box.y - 2}
          width={width + 4}
          height={height + 4}
          rx={2}
          fill="none"
          stroke={outline}
          strokeWidth={2}
        />
      )}
      {slot >= Math.max(3, digits) * character + 2 &&
        Array.from(tuples, (tuple, i) => (
          <text key={tuple} x={right - (i + 0.5) * slot} dy="0.34em" textAnchor="middle" fill={PAPER}>
            {tuple - numberFrom}
          </text>
        ))}
    </>
  );
}

interface LaneProps {
  lane: LaneState;
  scenario: SplitterScenario;
  spans: Record<'queue' | 'worker' | 'held', Span>;
  y: number;
  pitch: number;
  scale: number;
  name: string;
  color: string;
  speed: number;
  loaded: boolean;
  awaited: boolean;
  mergeSlots: number;
  numberFrom: number;
  onClick(): void;
}

function Worker({
  lane: { working },
  spans,
  height,
  color,
  awaited,
  numberFrom,
  name,
  pitch,
  scale,
  onClick,
}: LaneProps & { height: number }) {
  const { x, width } = spans.worker;
  const box = { x, y: -height / 2, height, rx: Math.min(4, height / 4) };
  const roomy = width > 13 * CHARACTER * scale;
  const doing = working ? (working.stalled ? 'stalled' : `#${working.tuple - numberFrom}`) : 'idle';
  const thin = pitch < PITCH_FOR_TEXT * scale;
  return (
    <>
      <rect {...box} width={width} fill={PAPER} />
      {working && (
        <rect
          {...box}
          width={width * working.progress}
          fill={working.stalled ? BAD : color}
          opacity={thin ? 0.7 : 0.25}
        />
      )}
      <rect
        {...box}
        width={width}
        fill="none"
        stroke={awaited ? INK : working ? color : 'var(--rule)'}
        strokeWidth={awaited ? 2.5 : thin ? 0.5 : 1}
      />
      {!thin && (
        <text className="label" x={x + width / 2} dy="0.34em" textAnchor="middle" fill={working ? INK : MUTED}>
          {roomy ? `${name} · ${doing}` : doing}
        </text>
      )}
      {/* biome-ignore lint/a11y/noStaticElementInteractions: the worker buttons beside the charts do the same by keyboard */}
      <rect {...box} width={width} className="target" data-export="omit" onClick={onClick}>
        <title>Load or free {name}</title>
      </rect>
    </>
  );
}

/** One connection: its send buffer, its worker and its merge buffer. */
export function Lane(props: LaneProps) {
  const { lane, scenario, spans, y, pitch, scale, name, color, speed, loaded, mergeSlots, numberFrom } = props;
  const captioned = pitch >= PITCH_FOR_CAPTIONS * scale;
  const height = Math.min(30 * scale, (captioned ? 0.5 : 0.76) * pitch);
  const character = pitch >= PITCH_FOR_TEXT * scale ? CHARACTER * scale : Infinity;
  const shared = { height, color, numberFrom, character };
  const roomy = spans.worker.width > 13 * CHARACTER * scale;
  const captions = {
    queue: `${lane.queued.length} of ${formatNumber(scenario.sendBuffer)}`,
    worker: roomy ? `${formatNumber(speed)}/s${loaded ? ', loaded' : ''}` : name,
    held: `${formatNumber(lane.held.length)} held${lane.held.length === scenario.mergeBuffer ? ', full' : ''}`,
  };
  return (
    <g transform={`translate(0 ${y})`}>
      <Buffer
        {...shared}
        span={spans.queue}
        slots={scenario.sendBuffer}
        tuples={lane.queued}
        outline={lane.blocking ? WARN : undefined}
      />
      <Buffer {...shared} span={spans.held} slots={mergeSlots} tuples={lane.held} />
      <Worker {...props} height={height} />
      {captioned &&
        Object.entries(captions).map(([column, caption]) => {
          const { x, width } = spans[column as keyof typeof captions];
          return (
            <text key={column} x={x + width / 2} y={height / 2} dy="1.35em" textAnchor="middle" fill={MUTED}>
              {caption}
            </text>
          );
        })}
    </g>
  );
}
