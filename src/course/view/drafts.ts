import { useMemo } from 'react';
import { create } from 'zustand';
import { isEqual } from '../../core/paths.ts';
import type { LabSpec } from '../../labs/lab.ts';
import { useParam, useView } from '../../workbench/store.ts';
import { type Assignment, readAssignment, unwrapAssignment } from '../assignment.ts';
import { browserStorage } from './progress-store.ts';

// A lecturer's assignments, each under a storage key of its own, so that two tabs do not erase each other's.

const PREFIX = 'balance-lab:assignment:1:';

interface Drafts {
  /** As JSON, by id. */
  texts: Record<string, string>;
  /** Those that the browser would not store. */
  unsaved: Record<string, string>;
}

function storedTexts(): Drafts['texts'] {
  const stored = Object.entries<string>(browserStorage() ?? {}).filter(([key]) => key.startsWith(PREFIX));
  return Object.fromEntries(stored.map(([key, text]) => [key.slice(PREFIX.length), text]));
}

const useDrafts = create<Drafts>(() => ({ texts: storedTexts(), unsaved: {} }));

addEventListener('storage', () => useDrafts.setState({ texts: storedTexts() }));

function readDrafts(spec: LabSpec, { texts, unsaved }: Drafts): Assignment[] {
  const drafts = Object.values({ ...texts, ...unsaved }).flatMap((text) => {
    try {
      return [readAssignment(spec, JSON.parse(text))];
    } catch {
      // Another lab's.
      return [];
    }
  });
  return drafts.sort((a, b) => a.title.localeCompare(b.title) || a.id.localeCompare(b.id));
}

function store(id: string, text: string | null): void {
  const { [id]: _, ...unsaved } = useDrafts.getState().unsaved;
  try {
    if (text === null) browserStorage()?.removeItem(PREFIX + id);
    else localStorage.setItem(PREFIX + id, text);
    useDrafts.setState({ texts: storedTexts(), unsaved });
  } catch {
    useDrafts.setState({ unsaved: { ...unsaved, [id]: text as string } });
  }
}

/** Throws, and changes nothing, unless `input` is a valid assignment. */
export function saveDraft(spec: LabSpec, input: unknown): Assignment {
  const assignment = readAssignment(spec, input);
  store(assignment.id, JSON.stringify(assignment));
  return assignment;
}

/** From a link, or the text of a file. An old or altered copy never replaces the one in this browser. */
export function importDraft(spec: LabSpec, text: string): Assignment {
  const assignment = readAssignment(spec, unwrapAssignment(text));
  const own = readDrafts(spec, useDrafts.getState()).find(({ id }) => id === assignment.id);
  if (own && !isEqual(own, assignment))
    throw new Error(
      `This browser has a different version of “${own.title}”. To replace it, delete it under Teach first.`,
    );
  return saveDraft(spec, assignment);
}

export function deleteDraft({ id }: Assignment): void {
  store(id, null);
}

/** This lab's assignments, and the one that the link's `draft` parameter names, or else the first. */
export function useDraft(): { drafts: Assignment[]; draft?: Assignment; isStored: boolean } {
  const { spec } = useView();
  const state = useDrafts();
  const id = useParam('draft');
  const drafts = useMemo(() => readDrafts(spec, state), [spec, state]);
  const draft = drafts.find((draft) => draft.id === id) ?? drafts[0];
  return { drafts, draft, isStored: !draft || !Object.hasOwn(state.unsaved, draft.id) };
}
