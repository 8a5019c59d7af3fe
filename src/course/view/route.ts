import { setParams } from '../../workbench/store.ts';

const NOWHERE = { lesson: undefined, assignment: undefined, trial: undefined, task: undefined, answer: undefined };

/** Opens one of the course's panels, leaving whatever lesson, assignment or answer the link named. */
export function goTo(panel: 'learn' | 'teach' | 'mark', params: Record<string, string> = {}): void {
  setParams({ ...NOWHERE, panel, ...params });
}

/** A fragment as a whole address on this site. */
export function fullLink(fragment: string): string {
  return new URL(fragment, location.href).href;
}
