import { refreshAppearance } from '../ui/appearance.ts';
import { useParam, useWorkbench } from '../workbench/store.ts';

/** `present` has large type for a projector; `embed` has the least frame, for a course page. */
export type Mode = 'normal' | 'present' | 'embed';

const asMode = (param?: string): Mode => (param === 'present' || param === 'embed' ? param : 'normal');

export const useMode = (): Mode => asMode(useParam('mode'));

/** The stylesheet and the canvases follow the link's `mode`. */
export function startModes(): void {
  useWorkbench.subscribe((now, before) => {
    if (now.params.mode === before.params.mode) return;
    document.documentElement.dataset.mode = asMode(now.params.mode);
    refreshAppearance();
  });
}
