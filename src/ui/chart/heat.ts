import { range } from 'd3-array';
import { scaleLinear } from 'd3-scale';
import type { Appearance } from '../appearance.ts';
import { formatNumber } from '../format.ts';
import type { Frame } from './frame.ts';
import type { LegendItem } from './Legend.tsx';
import type { Heat } from './marks.ts';
import { seriesColor } from './palette.ts';
import type { ImageShape } from './shapes.ts';

const SHADES = 64;

/** Pale to dark over 0 to 1, in one hue, so that it reads in greyscale. */
export function heatScale(look: Appearance): (share: number) => string {
  const stops = ['low', 'mid', 'high'].map((stop) => look.color(`var(--heat-${stop})`));
  return scaleLinear([0, 0.5, 1], stops).clamp(true);
}

export function heatLegend({ range: ends, format = formatNumber }: Heat, look: Appearance): LegendItem[] {
  return ends
    ? [{ label: `${format(ends[0])} to ${format(ends[1])}`, ramp: [0, 0.25, 0.5, 0.75, 1].map(heatScale(look)) }]
    : [];
}

/** Colours as the 32-bit pixels of an ImageData. */
function toPixels(colors: string[]): Uint32Array {
  const context = new OffscreenCanvas(colors.length, 1).getContext('2d') as OffscreenCanvasRenderingContext2D;
  colors.forEach((color, index) => {
    context.fillStyle = color;
    context.fillRect(index, 0, 1, 1);
  });
  return new Uint32Array(context.getImageData(0, 0, colors.length, 1).data.buffer);
}

const palettes = new WeakMap<Appearance, Record<'shades' | 'series', Uint32Array>>();

function palettesFor(look: Appearance): Record<'shades' | 'series', Uint32Array> {
  const known = palettes.get(look) ?? {
    shades: toPixels(
      range(SHADES)
        .map((shade) => shade / (SHADES - 1))
        .map(heatScale(look)),
    ),
    series: toPixels(range(8).map((index) => look.color(seriesColor(index)))),
  };
  palettes.set(look, known);
  return known;
}

/** The cell under the centre of each pixel along one side, or -1 outside the grid. */
function cellsAlong(pixels: number, start: number, [first, last]: number[], cells: number): number[] {
  return range(pixels).map((pixel) => {
    const cell = Math.floor(((start + pixel + 0.5 - first) / (last - first)) * cells);
    return cell >= 0 && cell < cells ? cell : -1;
  });
}

/** One sample for each pixel, so that the cost does not grow with the grid. */
export function heatShape(heat: Heat, frame: Frame, look: Appearance): ImageShape {
  const palette = palettesFor(look)[heat.range ? 'shades' : 'series'];
  const [low, high] = heat.range ?? [0, 0];
  const perValue = (SHADES - 1) / (high - low || 1);
  const shadeOf = heat.range
    ? (value: number) => Math.max(0, Math.min(SHADES - 1, Math.round((value - low) * perValue)))
    : (value: number) => value % palette.length;

  const width = Math.ceil(frame.width);
  const height = Math.ceil(frame.height);
  const columns = cellsAlong(width, frame.left, heat.x.map(frame.x), heat.columns);
  const rows = cellsAlong(height, frame.top, heat.y.map(frame.y), heat.rows);
  const data = new ImageData(width, height);
  const pixels = new Uint32Array(data.data.buffer);
  for (const [py, row] of rows.entries()) {
    const start = py * width;
    if (row < 0) continue;
    if (row === rows[py - 1]) pixels.copyWithin(start, start - width, start);
    else {
      for (let px = 0; px < width; px++) {
        const column = columns[px];
        if (column < 0) continue;
        const repeat = column === columns[px - 1];
        pixels[start + px] = repeat ? pixels[start + px - 1] : palette[shadeOf(heat.value(column, row))];
      }
    }
  }
  const image = Object.assign(document.createElement('canvas'), { width, height });
  image.getContext('2d', { willReadFrequently: true })?.putImageData(data, 0, 0);
  return { image, left: frame.left, top: frame.top, width: frame.width, height: frame.height };
}
