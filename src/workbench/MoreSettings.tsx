import type { ReactNode } from 'react';
import { covers } from '../core/paths.ts';
import { More } from '../ui/controls/groups.tsx';
import { useWorkbench } from './store.ts';

/** Settings one level down, which unfold by themselves when a task asks for one of `paths`. */
export function MoreSettings({ title, paths, children }: { title: string; paths: string[]; children: ReactNode }) {
  const wanted = useWorkbench(
    ({ restriction }) => !!restriction.open?.some((open) => paths.some((path) => covers(path, open))),
  );
  return (
    <More key={String(wanted)} title={title} startOpen={wanted}>
      {children}
    </More>
  );
}
