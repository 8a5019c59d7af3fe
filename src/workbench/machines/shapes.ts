import type { Load } from '../../core/load-schema.ts';

export const LOAD_NAMES: Record<Load['kind'], string> = {
  constant: 'Constant',
  step: 'Step',
  square: 'Square',
  ramp: 'Ramp',
  sine: 'Sine',
  poisson: 'Poisson',
  'poisson-cyclic': 'Cyclic Poisson',
  trace: 'Trace',
};

const arrivals = { rate: 'Jobs/s', jobLength: 'Length (s)', start: 'From (s)', stop: 'Until (s)' };

/** The numbers that each shape is set by. */
export const LOAD_PARAMETERS: Record<Load['kind'], Record<string, string>> = {
  constant: { level: 'Load' },
  step: { before: 'Before', after: 'After', at: 'At step' },
  square: { low: 'Low', high: 'High', hold: 'Steps each' },
  ramp: { from: 'From', to: 'To', at: 'At step', over: 'Steps long' },
  sine: { low: 'Low', high: 'High', period: 'Period', phase: 'Phase (°)' },
  poisson: arrivals,
  'poisson-cyclic': { ...arrivals, period: 'Period (s)' },
  trace: {},
};

function firstLevel(load: Load): number {
  if ('values' in load) return load.values[0];
  if ('rate' in load) return 1 + load.rate * load.jobLength;
  return 'level' in load ? load.level : 'before' in load ? load.before : 'from' in load ? load.from : load.low;
}

/** A load of another shape that starts from the same level. The schema fills in the rest. */
export function reshape(load: Load, kind: Load['kind']): object {
  const level = firstLevel(load);
  const high = 2 * level;
  const shapes: Partial<Record<Load['kind'], object>> = {
    constant: { level },
    step: { before: level, after: high },
    square: { low: level, high },
    ramp: { from: level, to: high },
    sine: { low: level, high },
    trace: { values: [level, high, level] },
  };
  return { kind, ...(shapes[kind] ?? ('rate' in load && { rate: load.rate, jobLength: load.jobLength })) };
}

export const machineName = (index: number): string => `M${index + 1}`;

/** A load in a few words, for a figure's caption. */
export function describeLoad(load: Load): string {
  if (load.kind === 'constant') return String(load.level);
  if (load.kind === 'trace') return `trace of ${load.values.length}`;
  if ('rate' in load) return `${load.kind} ${load.rate}/s`;
  return `${load.kind} ${firstLevel(load)} to ${'after' in load ? load.after : 'to' in load ? load.to : load.high}`;
}
