import { type PointerEvent, useRef } from 'react';
import { useAppearance } from '../../../../ui/appearance.ts';
import { Picture, type Size } from '../../../../ui/chart/Picture.tsx';
import { BAD, GOOD, INK, MUTED, seriesColor } from '../../../../ui/chart/palette.ts';
import { type Pen, type Shape, traceMarker } from '../../../../ui/chart/shapes.ts';
import { formatNumber } from '../../../../ui/format.ts';
import { edit } from '../../../../workbench/store.ts';
import type { Pole, PoleMap } from '../../result.ts';
import type { ControllerSettings, SettingsOf } from '../../scenario.ts';

/** Poles further from the centre than this are drawn at the edge, with their size. */
const REACH = 1.35;
/** A handle this close to the real axis is on it. */
const ON_AXIS = 0.06;
const DESIGN = { color: seriesColor(0), marker: 0 };
const REAL = { color: seriesColor(1), marker: 4 };

type Placed = SettingsOf<'pole-placement'>['poles'];

const round = (value: number): number => Number(Math.max(-REACH, Math.min(REACH, value)).toFixed(2));

function handlesOf(poles: Placed): Pole[] {
  return poles.kind === 'real'
    ? [
        { re: poles.first, im: 0 },
        { re: poles.second, im: 0 },
      ]
    : [
        { re: poles.re, im: poles.im },
        { re: poles.re, im: -poles.im },
      ];
}

function moveHandle(poles: Placed, handle: number, to: Pole): Placed {
  const re = round(to.re);
  if (Math.abs(to.im) > ON_AXIS) return { kind: 'complex', re, im: round(Math.abs(to.im)) };
  if (poles.kind === 'complex') return { kind: 'real', first: re, second: re };
  return { ...poles, [handle === 0 ? 'first' : 'second']: re };
}

/** Many machines give thousands of poles, most of them on top of each other. `unit` is the circle's radius in pixels. */
function onePerPixel(poles: Pole[], unit: number): Pole[] {
  const pixel = ({ re, im }: Pole) => `${Math.round(re * unit)} ${Math.round(im * unit)}`;
  return [...new Map(poles.map((pole) => [pixel(pole), pole])).values()];
}

export function PolePlot({ map, controller, step }: { map?: PoleMap; controller: ControllerSettings; step: number }) {
  const { scale } = useAppearance();
  const held = useRef<number | null>(null);
  const placed = controller.kind === 'pole-placement' ? controller.poles : undefined;
  const { design = [], real = [], path = [] } = map ?? {};

  function draw({ width, height }: Size) {
    const unit = Math.min(width, height) / (2 * REACH + 0.1);
    const [cx, cy] = [width / 2, height / 2];
    const at = ({ re, im }: Pole): [number, number] => {
      const shrink = Math.min(1, REACH / Math.hypot(re, im));
      return [cx + unit * re * shrink, cy - unit * im * shrink];
    };
    const marks = (poles: Pole[], marker: number, area: number) => (pen: Pen) => {
      for (const pole of poles) traceMarker(pen, marker, area * scale, ...at(pole));
    };
    // Most paths run along the real axis, so the two are set a little apart.
    const trail = (side: 'design' | 'real', lift: number) =>
      onePerPixel(
        path.flatMap((poles) => poles[side]),
        unit,
      )
        .filter(({ re, im }) => Math.hypot(re, im) <= REACH)
        .map(({ re, im }) => ({ re, im: im + lift / unit }));
    const shapes: Shape[] = [
      { trace: (pen) => pen.arc(cx, cy, unit, 0, 2 * Math.PI), fill: GOOD, opacity: 0.06 },
      { trace: marks(trail('design', 3), 0, 7), fill: DESIGN.color, opacity: 0.4 },
      { trace: marks(trail('real', -3), 0, 7), fill: REAL.color, opacity: 0.4 },
      { trace: marks(design, DESIGN.marker, 130), stroke: DESIGN.color, width: 1.75 },
      { trace: marks(real, REAL.marker, 75), fill: REAL.color },
    ];
    const beyond = real
      .filter(({ re, im }) => Math.hypot(re, im) > REACH)
      .toSorted((a, b) => Math.hypot(b.re, b.im) - Math.hypot(a.re, a.im))[0];

    function point(event: PointerEvent<SVGSVGElement>): void {
      if (!placed) return;
      const box = event.currentTarget.getBoundingClientRect();
      const to = { re: (event.clientX - box.left - cx) / unit, im: (cy - event.clientY + box.top) / unit };
      if (event.type === 'pointerdown') {
        const [first, second] = handlesOf(placed).map(({ re, im }) => Math.hypot(re - to.re, im - to.im));
        held.current = first <= second ? 0 : 1;
        event.currentTarget.setPointerCapture(event.pointerId);
      }
      if (held.current !== null) edit('controller.poles', moveHandle(placed, held.current, to));
    }

    const onLostPointerCapture = () => {
      held.current = null;
    };
    const svg = (
      <>
        <g className="axes">
          <circle className="baseline" cx={cx} cy={cy} r={unit} fill="none" />
          <path
            className="baseline"
            opacity={0.6}
            d={`M${cx - REACH * unit} ${cy}h${2 * REACH * unit}M${cx} ${cy - 1.15 * unit}v${2.3 * unit}`}
          />
          {[-1, 0, 1].map((re) => (
            <text
              key={re}
              x={cx + re * unit + (re < 0 ? -5 : 5)}
              y={cy}
              dy="1.7em"
              textAnchor={re < 0 ? 'end' : 'start'}
            >
              {formatNumber(re)}
            </text>
          ))}
          <g textAnchor="middle">
            <text x={cx - 0.55 * unit} y={cy - 0.4 * unit}>
              rings
            </text>
            <text x={cx + 0.55 * unit} y={cy - 0.4 * unit}>
              creeps
            </text>
            <text x={cx - 0.95 * unit} y={cy - 0.95 * unit}>
              grows
            </text>
          </g>
        </g>
        {beyond && (
          <text
            className="label halo"
            x={at(beyond)[0]}
            y={at(beyond)[1]}
            dy="-1em"
            fill={BAD}
            textAnchor={beyond.re < 0 ? 'start' : 'end'}
          >
            size {formatNumber(Math.hypot(beyond.re, beyond.im))}
          </text>
        )}
        {map?.controllability?.stuck.slice(0, 1).map((pole) => (
          <text
            key="stuck"
            className="label halo"
            x={at(pole)[0]}
            y={at(pole)[1]}
            dy="-1.1em"
            fill={BAD}
            textAnchor="middle"
          >
            stuck at 1
          </text>
        ))}
        {placed && (
          <path
            fill="none"
            stroke={INK}
            strokeWidth={1.5}
            d={handlesOf(placed)
              .map((pole) => `M${at(pole).join(' ')}m-11 -11h22v22h-22z`)
              .join('')}
          />
        )}
      </>
    );
    return {
      shapes,
      svg,
      events: placed && { className: 'draggable', onPointerDown: point, onPointerMove: point, onLostPointerCapture },
    };
  }

  const legend = [
    ...(design.length > 0 ? [{ label: 'design model', ...DESIGN }] : []),
    ...(real.length > 0 ? [{ label: 'real loop', ...REAL }] : []),
    ...(path.length > 0 ? [{ label: 'as R varies', color: MUTED, dash: [1.5, 3] }] : []),
  ];
  return (
    <Picture
      title={`Poles at step ${step}`}
      description="The poles on the unit circle; the text beside it reads them."
      legend={legend}
      height={17}
      draw={draw}
    />
  );
}
