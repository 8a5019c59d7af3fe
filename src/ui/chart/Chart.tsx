import { max } from 'd3-array';
import { type PointerEvent, type ReactNode, type SVGProps, useRef } from 'react';
import { useAppearance } from '../appearance.ts';
import { useHeld } from '../pointer.ts';
import { Axes, CHARACTER, EndLabels, Notes } from './annotations.tsx';
import { drawMarks, SHADE_OPACITY } from './draw-marks.ts';
import { domainOf, type Frame, scaleFor, ticksFor } from './frame.ts';
import { heatLegend } from './heat.ts';
import type { Axis, Marks } from './marks.ts';
import { type FigureProps, Picture, type Size } from './Picture.tsx';
import type { Pen, Shape } from './shapes.ts';

/** Where the pointer is, in the units of the axes, kept inside the plot. */
export interface Pointing {
  x: number;
  y: number;
  phase: 'hover' | 'press' | 'drag' | 'release' | 'leave';
  frame: Frame;
}

export interface ChartProps extends FigureProps, Marks {
  x: Axis;
  y: Axis;
  onPointer?(pointing: Pointing): void;
  /** Set when a drag means something in both directions, so that a finger does not scroll the page. */
  draggable?: boolean;
  /** Set when the overlay holds things that take focus. */
  interactive?: boolean;
  /** Fixed side margins in pixels, to line up charts that share an axis. */
  margins?: { left: number; right: number };
  /** More SVG, over the marks. */
  overlay?(frame: Frame): ReactNode;
}

/** A finger that has moved this many pixels sideways is dragging, not scrolling the page. */
const SLOP = 8;

type Point = { clientX: number; clientY: number };

interface Gesture {
  dragging?: boolean;
  /** Where a finger came down, until it is known not to be scrolling. */
  undecided?: Point;
}

function pointerEvents(
  frame: Frame,
  gesture: Gesture,
  report: (pointing: Pointing) => void,
  draggable?: boolean,
): SVGProps<SVGSVGElement> {
  const send = (event: PointerEvent, phase: Pointing['phase'], at: Point = event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const x = frame.x
      .copy()
      .clamp(true)
      .invert(at.clientX - box.left);
    const y = frame.y
      .copy()
      .clamp(true)
      .invert(at.clientY - box.top);
    gesture.dragging = phase === 'press' || phase === 'drag';
    gesture.undecided = undefined;
    report({ x, y, phase, frame });
  };
  return {
    onPointerDown(event) {
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      if (event.pointerType === 'touch' && !draggable) gesture.undecided = event;
      else send(event, 'press');
    },
    onPointerMove(event) {
      const from = gesture.undecided;
      if (!from) send(event, gesture.dragging ? 'drag' : 'hover');
      else if (Math.abs(event.clientX - from.clientX) > Math.max(SLOP, Math.abs(event.clientY - from.clientY)))
        send(event, 'press', from);
    },
    onPointerUp(event) {
      if (gesture.undecided) send(event, 'press', gesture.undecided);
      if (gesture.dragging) send(event, 'release');
    },
    onPointerLeave: (event) => send(event, 'leave'),
  };
}

export function Chart(props: ChartProps) {
  const { x, y, lines = [], shades = [], heat, margins, onPointer } = props;
  const look = useAppearance();
  const { scale } = look;
  const gesture = useRef<Gesture>({});
  // Axes hold still during a drag, so that only the response moves.
  const [xDomain, yDomain] = useHeld([domainOf('x', x, props), domainOf('y', y, props)]);
  const legend = [
    ...(props.legend ?? []),
    ...(heat ? heatLegend(heat, look) : []),
    ...shades
      .filter((shade) => shade.spans.length > 0)
      .map(({ label, color, strip }) => ({ label, color, opacity: strip ? 1 : 2 * SHADE_OPACITY })),
  ];

  function draw(size: Size) {
    const top = 7;
    const height = Math.max(1, size.height - top - (x.label ? 33 : 20) * scale);
    const yTicks = ticksFor(y, yDomain, Math.max(2, height / (38 * scale)));
    const widest = (texts: string[]) => CHARACTER * (max(texts, (text) => text.length) ?? 0);
    const wantedLeft = margins?.left ?? widest(yTicks.map((tick) => tick.text)) + (y.label ? 28 : 12);
    const wantedRight = margins?.right ?? 16 + widest(lines.map((line) => line.label ?? ''));
    const left = Math.round(Math.min(wantedLeft * scale, size.width / 3));
    const right = Math.round(Math.min(wantedRight * scale, size.width / 4));
    const width = size.width - left - right;
    const xTicks = ticksFor(x, xDomain, Math.max(2, width / (90 * scale)));
    const frame: Frame = {
      ...{ left, top, width, height },
      x: scaleFor(x, xDomain, [left, left + width]),
      y: scaleFor(y, yDomain, [top + height, top]),
    };
    const traceGrid = (pen: Pen) => {
      for (const { value } of y.names ? [] : yTicks) pen.rect(left, Math.round(frame.y(value)), width, 1);
    };
    function* shapes(): Generator<Shape> {
      yield { trace: traceGrid, fill: 'var(--grid)' };
      yield* drawMarks(props, frame, look);
    }
    return {
      shapes: shapes(),
      events: onPointer && {
        className: props.draggable ? 'draggable' : 'pointable',
        ...pointerEvents(frame, gesture.current, onPointer, props.draggable),
      },
      svg: (
        <>
          <Axes {...{ frame, xTicks, yTicks, scale }} xLabel={x.label} yLabel={y.label} room={right} />
          <EndLabels lines={lines} frame={frame} room={right} scale={scale} />
          <Notes marks={props} frame={frame} />
          {props.overlay?.(frame)}
        </>
      ),
    };
  }

  return <Picture {...props} legend={legend} draw={draw} />;
}
