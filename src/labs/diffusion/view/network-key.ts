import { useAppearance } from '../../../ui/appearance.ts';
import { heatScale } from '../../../ui/chart/heat.ts';
import type { LegendItem } from '../../../ui/chart/Legend.tsx';
import { INK } from '../../../ui/chart/palette.ts';
import { formatNumber } from '../../../ui/format.ts';
import { useStable } from '../../../workbench/jobs.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { LINK_COLORS, LINK_NAMES, MOVE_COLOR } from './network-shapes.ts';

const linkKey = (kind: 'long' | 'outside'): LegendItem => ({
  label: LINK_NAMES[kind],
  color: LINK_COLORS[kind],
  dash: [],
});

/** The legend of a NetworkPicture. */
export function useNetworkKey({ overlay, campus }: DiffusionScenario, heaviest: number): LegendItem[] {
  const ramp = [0, 0.25, 0.5, 0.75, 1].map(heatScale(useAppearance()));
  return useStable([
    { label: `effective load (load ÷ capacity), 0 to ${formatNumber(heaviest, 2)}`, ramp },
    { label: 'task on the move', color: MOVE_COLOR },
    { label: 'master', color: INK, marker: 0 },
    ...(overlay.longLinks ? [linkKey('long')] : []),
    ...(overlay.outsideLinks > 0 ? [linkKey('outside')] : []),
    ...(campus?.orders.length ? [{ label: 'your order', color: MOVE_COLOR, marker: 0 }] : []),
  ]);
}
