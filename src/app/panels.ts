import { type ComponentType, lazy } from 'react';

export interface Panel {
  title: string;
  /** `side` takes the right column, beneath the verdict, and leaves the lab live. `whole` takes the lab's place. */
  place: 'side' | 'whole';
  /** Its button in the header, if it has one. */
  button?: string;
  Component: ComponentType;
}

/** Everything that opens on request, by its name in the link's `panel` parameter. Each loads when first opened. */
export const PANELS: Record<string, Panel> = {
  labs: {
    title: 'Six labs on feedback in computing systems',
    place: 'whole',
    Component: lazy(() => import('./Gallery.tsx')),
  },
};
