import { type ScaleContinuousNumeric, scaleLinear, scaleLog } from 'd3-scale';
import { formatNumber } from '../format.ts';
import type { Axis, Marks } from './marks.ts';
import { xAt } from './sampling.ts';
import type { Rect } from './shapes.ts';

export type Scale = ScaleContinuousNumeric<number, number>;
export type Domain = [number, number];

/** A chart's plotting area and its scales from data to pixels. */
export interface Frame extends Rect {
  x: Scale;
  y: Scale;
}

export interface Tick {
  value: number;
  text: string;
}

function valuesAlong(
  side: 'x' | 'y',
  { lines = [], bands = [], dots = [], boxes = [], rules = [], heat }: Marks,
): ArrayLike<number>[] {
  const loose = [
    dots.map((dot) => dot[side]),
    boxes.flatMap((box) => [box[`${side}0`], box[`${side}1`]]),
    rules.map((rule) => rule[side] ?? Number.NaN),
    heat?.[side] ?? [],
  ];
  if (side === 'y')
    return [...loose, ...lines.map((line) => line.y), ...bands.flatMap((band) => [band.low, band.high])];
  const sampled = [...lines, ...bands.map((band) => ({ ...band, y: band.low }))];
  return [...loose, ...sampled.map((line) => line.x ?? [0, xAt(line, line.y.length - 1)])];
}

/** The nearest of 1, 2 and 5 times a power of ten on each side. */
function roundOutward(low: number, high: number): Domain {
  const near = (value: number) => [1, 2, 5, 10].map((digit) => Number(`${digit}e${Math.floor(Math.log10(value))}`));
  return [near(low).findLast((end) => end <= low) ?? low, near(high).find((end) => end >= high) ?? high];
}

/** The axis's own ends where it gives them, and otherwise round numbers that hold the marks. */
export function domainOf(side: 'x' | 'y', axis: Axis, marks: Marks): Domain {
  if (axis.names) return side === 'x' ? [-0.5, axis.names.length - 0.5] : [axis.names.length - 0.5, -0.5];
  if (axis.min !== undefined && axis.max !== undefined && axis.min !== axis.max) return [axis.min, axis.max];
  const floor = axis.log ? 0 : -Infinity;
  let low = Infinity;
  let high = -Infinity;
  for (const values of valuesAlong(side, marks)) {
    for (let i = 0; i < values.length; i++) {
      const value = values[i];
      if (value < low && value > floor) low = value;
      if (value > high && value > floor && value < Infinity) high = value;
    }
  }
  if (low > high) [low, high] = axis.log ? [1, 10] : [0, 1];
  low = axis.min ?? Math.min(low, axis.max ?? low);
  high = axis.max ?? Math.max(high, low);
  if (high - low <= 1e-12 * Math.abs(high)) {
    const room = Math.abs(high) / 2 || 1;
    [low, high] = [axis.min ?? low - room, high + room];
  }
  const nice = axis.log ? roundOutward(low, high) : scaleLinear([low, high], [0, 1]).nice(5).domain();
  return [axis.min ?? nice[0], axis.max !== undefined && axis.max > low ? axis.max : nice[1]];
}

export function scaleFor(axis: Axis, domain: Domain, range: Domain): Scale {
  return axis.log ? scaleLog(domain, range) : scaleLinear(domain, range);
}

export const formatTick = (value: number): string => formatNumber(value, Number.isInteger(value) ? 3 : 6);

/** About `count` ticks, each with its text. */
export function ticksFor(axis: Axis, domain: Domain, count: number): Tick[] {
  if (axis.names) {
    const stride = Math.ceil(axis.names.length / (2.5 * count));
    return axis.names.map((text, value) => ({ value, text })).filter(({ value }) => value % stride === 0);
  }
  let values = scaleFor(axis, domain, [0, 1]).ticks(count);
  if (axis.log) {
    const leading = (digits: string) => values.filter((value) => digits.includes(value.toExponential()[0]));
    values = leading('1').length > 2 ? leading('1') : leading('125').length > 1 ? leading('125') : values;
    const stride = Math.ceil(values.length / (1.5 * count));
    values = values.filter((_, index) => index % stride === 0);
  }
  return values.map((value) => ({ value, text: (axis.format ?? formatTick)(value) }));
}
