import { use } from 'react';
import type { LabId } from '../../labs/lab.ts';
import { useView } from '../../workbench/store.ts';
import type { Lesson } from '../lesson.ts';

const FILES = import.meta.glob<Record<string, Lesson[]>>('../../labs/*/tasks.ts');
const loading: Partial<Record<LabId, Promise<Lesson[]>>> = {};

/** The built-in lessons of the lab on screen. Suspends while they load. */
export function useLessons(): Lesson[] {
  const { id } = useView().spec;
  loading[id] ??= FILES[`../../labs/${id}/tasks.ts`]().then((file) => file[`${id}Tasks`]);
  return use(loading[id]);
}
