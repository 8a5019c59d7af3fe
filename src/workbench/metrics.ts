import type { MetricInfo, Metrics } from '../labs/lab.ts';
import { formatNumber, formatPercent } from '../ui/format.ts';

export function formatMetric(value: Metrics[string] | undefined, { unit, absent = '–' }: MetricInfo): string {
  if (value === undefined) return '…';
  if (value === null) return absent;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return value;
  if (unit === 'share') return formatPercent(value);
  // A no-break space keeps a unit with its number.
  return unit
    ? `${formatNumber(value)}\u00a0${value === 1 && unit.length > 3 ? unit.replace(/s$/, '') : unit}`
    : formatNumber(value);
}
