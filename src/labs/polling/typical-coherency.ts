import { median, range } from 'd3-array';
import { MAX_VALUE, MIN_COHERENCY, type TraceSource } from './scenario.ts';

/** About the paper's mean TTR. */
const LAG = 25;
const CHANGES_EXAMINED = 2000;
const PAPER_COHERENCY = 0.05;

function usualChange(source: TraceSource): number | undefined {
  if (source.kind === 'stock') return PAPER_COHERENCY;
  if (source.kind === 'walk') return source.step * Math.sqrt(LAG);
  if (source.kind === 'regime') return ((source.before + source.after) / 2) * Math.sqrt(LAG);
  const { values } = source;
  const lag = Math.min(LAG, values.length >> 1);
  const times = range(lag, values.length, Math.ceil(values.length / CHANGES_EXAMINED));
  return median(times.map((time) => Math.abs(values[time] - values[time - lag])).filter((change) => change > 0));
}

/** A round coherency in the trace's own units, at which polling is neither trivial nor hopeless. */
export function typicalCoherency(source: TraceSource): number {
  const change = Number((usualChange(source) || PAPER_COHERENCY).toPrecision(1));
  // Leaves room for sliders and sweeps on both sides.
  return Math.min(Math.max(change, 100 * MIN_COHERENCY), MAX_VALUE / 100);
}
