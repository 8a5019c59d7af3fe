import { useEffect } from 'react';
import type { Task } from '../task.ts';

/** A task disables all that it locks, so these are what is left. A slider is known by the field beside it. */
const UNLOCKED = `
  :is(.controls, .knob, .cells) :is(input:not([type="range"]), select, textarea):enabled,
  .knob .primary:enabled`;

const marked = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>('[data-wanted]')];

/** Scrolls the settings' own column, never the page: on a phone that would carry the reader away from the task. */
function reveal(control: HTMLElement): void {
  const column = control.closest('.controls');
  if (column && column.scrollHeight > column.clientHeight) control.scrollIntoView({ block: 'nearest' });
}

/** Marks the controls that a task unlocks, and brings them into view when they first appear. */
export function useUnlockedControls({ open }: Task): void {
  useEffect(() => {
    let revealed = false;
    function mark(): void {
      for (const control of document.querySelectorAll<HTMLInputElement>(UNLOCKED)) {
        // A task with seeds of its own leaves Seed free to look at other runs, but that solves nothing.
        const isSeed = control.labels?.[0]?.textContent.trim() === 'Seed';
        control.toggleAttribute('data-wanted', !isSeed || open.includes('seed'));
      }
      if (revealed) return;
      // Last to first, so that the first is in view if they do not all fit.
      marked().toReversed().forEach(reveal);
      revealed = marked().length > 0;
    }
    // Controls come and go with the method and the tab, and some load late.
    const observer = new MutationObserver(mark);
    // By the next frame the task's locks are in place.
    const frame = requestAnimationFrame(() => {
      mark();
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      for (const control of marked()) control.removeAttribute('data-wanted');
    };
  }, [open]);
}

/** Moves the keyboard, and a phone's scroll position, to the first of them. */
export function goToUnlocked(): void {
  marked()
    .find((control) => control.matches(':enabled'))
    ?.focus();
}
