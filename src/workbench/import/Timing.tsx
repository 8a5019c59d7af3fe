import type { Grid } from '../../scenario/traces/resample.ts';
import type { TableSummary } from '../../scenario/traces/summary.ts';
import type { Window } from './choices.ts';
import { Amount, Menu } from './inputs.tsx';

export interface TimeUnit {
  name: string;
  size: number;
}

const CLOCK_UNITS: TimeUnit[] = [
  { name: 'seconds', size: 1 },
  { name: 'minutes', size: 60 },
  { name: 'hours', size: 3600 },
  { name: 'days', size: 86_400 },
];

export function hasClock({ time }: TableSummary): boolean {
  return time !== null && time.scale !== 'plain';
}

/** The largest unit that is no longer than the usual step between rows. */
export function firstUnit(table: TableSummary): TimeUnit {
  if (!hasClock(table)) return { name: table.time ? 'time units' : 'rows', size: 1 };
  return CLOCK_UNITS.findLast(({ size }) => size <= table.usualStep) ?? CLOCK_UNITS[0];
}

interface TimingProps {
  table: TableSummary;
  window: Window;
  grid: Grid;
  unit: TimeUnit;
  onWindow(window: Window): void;
  onUnit(unit: TimeUnit): void;
}

/** Trimming and resampling. Times count from the table's first row. */
export function Timing({ table, window, grid, unit, onWindow, onUnit }: TimingProps) {
  const { size } = unit;
  const units = hasClock(table) ? CLOCK_UNITS : [unit];
  return (
    <div className="import-inputs">
      <Amount
        label="From"
        value={window.from / size}
        refuse={(from) => (from < 0 || from * size > window.to) && 'must lie between 0 and “To”'}
        onChange={(from) => onWindow({ ...window, from: from * size })}
      />
      <Amount
        label="To"
        value={window.to / size}
        refuse={(to) => to * size < window.from && 'must not come before “From”'}
        onChange={(to) => onWindow({ ...window, to: Math.min(to * size, table.span) })}
      />
      <Amount
        label="One step is"
        value={grid.step / size}
        refuse={(step) => step <= 0 && 'must be above 0'}
        onChange={(step) => onWindow({ ...window, step: step * size })}
      />
      <Menu label="Counted in" value={unit} options={units.map((each) => [each, each.name])} onChange={onUnit} />
    </div>
  );
}
