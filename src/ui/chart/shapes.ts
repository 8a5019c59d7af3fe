import {
  symbol,
  symbolCircle,
  symbolCross,
  symbolDiamond,
  symbolSquare,
  symbolStar,
  symbolTriangle,
  symbolWye,
} from 'd3-shape';
import type { Appearance } from '../appearance.ts';

/** The drawing calls that a canvas and d3-path share, so that one shape serves the screen and the SVG export. */
export type Pen = Pick<
  CanvasPath,
  'moveTo' | 'lineTo' | 'closePath' | 'rect' | 'arc' | 'quadraticCurveTo' | 'bezierCurveTo'
>;

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface PathShape {
  trace(pen: Pen): void;
  stroke?: string;
  fill?: string;
  width?: number;
  dash?: number[];
  opacity?: number;
  clip?: Rect;
  /** Set when it is only filled rectangles, which are far quicker to paint one by one than as a path. */
  blocks?: boolean;
}

/** Pixels stretched over a rectangle without smoothing. */
export interface ImageShape extends Rect {
  image: HTMLCanvasElement;
}

export type Shape = PathShape | ImageShape;

/** What each canvas on the page shows now, for export. */
export const paintings = new WeakMap<HTMLCanvasElement, Shape[]>();

export function paint(
  canvas: HTMLCanvasElement,
  shapes: Shape[],
  width: number,
  height: number,
  look: Appearance,
): void {
  const ratio = devicePixelRatio;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  if (canvas.width !== Math.round(width * ratio)) canvas.width = Math.round(width * ratio);
  if (canvas.height !== Math.round(height * ratio)) canvas.height = Math.round(height * ratio);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, width, height);
  context.imageSmoothingEnabled = false;
  context.lineJoin = 'round';
  for (const shape of shapes) {
    if ('image' in shape) context.drawImage(shape.image, shape.left, shape.top, shape.width, shape.height);
    else paintPath(context, shape, look);
  }
  paintings.set(canvas, shapes);
}

function paintPath(context: CanvasRenderingContext2D, shape: PathShape, look: Appearance): void {
  context.save();
  if (shape.clip) {
    context.beginPath();
    context.rect(shape.clip.left, shape.clip.top, shape.clip.width, shape.clip.height);
    context.clip();
  }
  context.globalAlpha = shape.opacity ?? 1;
  if (shape.fill) context.fillStyle = look.color(shape.fill);
  context.beginPath();
  shape.trace(shape.blocks ? ({ rect: context.fillRect.bind(context) } as Pen) : context);
  if (shape.fill) context.fill();
  if (shape.stroke) {
    context.strokeStyle = look.color(shape.stroke);
    context.lineWidth = (shape.width ?? 1) * look.lineWeight;
    context.setLineDash(shape.dash ?? []);
    context.stroke();
  }
  context.restore();
}

const MARKERS = [symbolCircle, symbolSquare, symbolTriangle, symbolDiamond, symbolCross, symbolWye, symbolStar];

/** Marker number `marker` as SVG path data, centred on the origin. `area` is in square pixels. */
export function markerPath(marker: number, area: number): string {
  return symbol(MARKERS[marker % MARKERS.length], area)() as string;
}

export function traceMarker(pen: Pen, marker: number, area: number, x: number, y: number): void {
  const shifted: Partial<Pen> = {
    moveTo: (dx, dy) => pen.moveTo(x + dx, y + dy),
    lineTo: (dx, dy) => pen.lineTo(x + dx, y + dy),
    rect: (dx, dy, width, height) => pen.rect(x + dx, y + dy, width, height),
    arc: (dx, dy, radius, from, to) => pen.arc(x + dx, y + dy, radius, from, to),
    closePath: () => pen.closePath(),
  };
  MARKERS[marker % MARKERS.length].draw(shifted as CanvasRenderingContext2D, area);
}
