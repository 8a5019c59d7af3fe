import type { Estimate } from '../../../core/statistics.ts';

/** A share as percentage points. One decimal throughout keeps a column's digits in line. */
export function points(share: number): string {
  return (100 * share).toFixed(1).replace('-', '−');
}

export function GainCell({ gain }: { gain: Estimate | undefined }) {
  return (
    <td className="query-ours" data-loss={gain && gain.value < 0}>
      {gain ? points(gain.value) : '…'}
      <small>{gain?.margin != null && ` ±${points(gain.margin)}`}</small>
    </td>
  );
}
