import { type ComponentType, lazy } from 'react';

export interface Panel {
  title: string;
  /** `side` takes the right column, beneath the verdict, and leaves the lab live. `whole` takes the lab's place. */
  place: 'side' | 'whole';
  /** Keeps the metrics beneath a side panel. */
  findings?: boolean;
  Component: ComponentType;
}

/** Everything that opens on request, by its name in the link's `panel` parameter. Each loads when first opened. */
export const PANELS: Record<string, Panel> = {
  labs: {
    title: 'Six labs on feedback in computing systems',
    place: 'whole',
    Component: lazy(() => import('./Gallery.tsx')),
  },
  learn: { title: 'Learn', place: 'side', findings: true, Component: lazy(() => import('../course/view/Learn.tsx')) },
  teach: {
    title: 'Set homework',
    place: 'side',
    findings: true,
    Component: lazy(() => import('../course/view/teach/Teach.tsx')),
  },
  mark: { title: 'Mark answers', place: 'whole', Component: lazy(() => import('../course/view/teach/Mark.tsx')) },
  import: {
    title: 'Import measurements',
    place: 'whole',
    Component: lazy(() => import('../workbench/import/ImportPanel.tsx')),
  },
  share: { title: 'Share', place: 'side', Component: lazy(() => import('./share/Share.tsx')) },
  join: { title: 'Scan to open this lab', place: 'side', Component: lazy(() => import('./share/QrCode.tsx')) },
  export: { title: 'Export', place: 'side', Component: lazy(() => import('./export/Export.tsx')) },
  table: { title: 'The result as a table', place: 'whole', Component: lazy(() => import('./export/ResultTable.tsx')) },
};
