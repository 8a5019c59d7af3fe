import { type ComponentType, lazy } from 'react';

export interface Panel {
  title: string;
  /** `side` takes the right column, beneath the verdict, and leaves the lab live. `whole` takes the lab's place. */
  place: 'side' | 'whole';
  Component: ComponentType;
}

/** Everything that opens on request, by its name in the link's `panel` parameter. Each loads when first opened. */
export const PANELS: Record<string, Panel> = {
  labs: {
    title: 'Six labs on feedback in computing systems',
    place: 'whole',
    Component: lazy(() => import('./Gallery.tsx')),
  },
  share: { title: 'Share', place: 'side', Component: lazy(() => import('./share/Share.tsx')) },
  join: { title: 'Scan to open this lab', place: 'side', Component: lazy(() => import('./share/QrCode.tsx')) },
  export: { title: 'Export', place: 'side', Component: lazy(() => import('./export/Export.tsx')) },
  table: { title: 'The result as a table', place: 'whole', Component: lazy(() => import('./export/ResultTable.tsx')) },
};
