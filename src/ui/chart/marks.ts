/** What a chart can draw, in the units of its axes. */

export interface Axis {
  label?: string;
  /** An end that is left out follows the data. */
  min?: number;
  max?: number;
  log?: boolean;
  /** Names for the whole numbers 0, 1, 2, ... On the y axis the first is at the top. */
  names?: string[];
  format?(value: number): string;
}

/** Point i lies at `x[i]`, or at `i * dx` when there is no `x`. Long series must rise in x. NaN leaves a gap. */
export interface Sampling {
  x?: ArrayLike<number>;
  dx?: number;
}

export interface Line extends Sampling {
  y: ArrayLike<number>;
  /** Written at the line's end, and in the readout. */
  label?: string;
  color?: string;
  marker?: number;
  dash?: number[];
  /** Holds each value until the next point. */
  step?: boolean;
  /** A broad, pale reference behind the other lines. */
  faint?: boolean;
}

export interface Band extends Sampling {
  low: ArrayLike<number>;
  high: ArrayLike<number>;
  color?: string;
  step?: boolean;
}

export interface Dot {
  x: number;
  y: number;
  label?: string;
  color?: string;
  marker?: number;
  /** In square pixels. */
  area?: number;
  hollow?: boolean;
}

export interface Box {
  x0: number;
  x1: number;
  y0: number;
  y1: number;
  color: string;
  opacity?: number;
}

/** Stretches of x, shaded over the whole height or along a strip at the top. Listed in the legend when not empty. */
export interface Shade {
  label: string;
  spans: [number, number][];
  color: string;
  strip?: boolean;
}

/** A straight line across the chart at one x or one y. */
export interface Rule {
  x?: number;
  y?: number;
  label?: string;
  color?: string;
}

/** A grid of cells. Column 0 starts at `x[0]` and row 0 at `y[0]`; NaN leaves a cell empty. */
export interface Heat {
  columns: number;
  rows: number;
  x: [number, number];
  y: [number, number];
  value(column: number, row: number): number;
  /** The values at the pale and the dark end. Leave it out when values are indices into the series colours. */
  range?: [number, number];
  format?(value: number): string;
}

export interface Marks {
  lines?: Line[];
  bands?: Band[];
  dots?: Dot[];
  boxes?: Box[];
  shades?: Shade[];
  rules?: Rule[];
  heat?: Heat;
}

/** The stretches where `test` holds, for a Shade. Sample i covers `i * dx` to `(i + 1) * dx`. */
export function spansWhere(length: number, test: (index: number) => unknown, dx = 1): [number, number][] {
  const spans: [number, number][] = [];
  for (let i = 0; i < length; i++) {
    if (!test(i)) continue;
    const from = i;
    while (i + 1 < length && test(i + 1)) i++;
    spans.push([from * dx, (i + 1) * dx]);
  }
  return spans;
}
