import { setParams, useWorkbench } from '../workbench/store.ts';

// Keeps the keyboard's place on the page. Importing this file starts it.

const CONTROLS = 'a[href], button, input, select, summary, textarea, [tabindex="0"]';

/** Panels that are opened from within another, by the header's button that leads to them. */
const OPENED_FROM: Record<string, string> = { mark: 'teach', table: 'export' };

const canTakeFocus = (element: Element): boolean =>
  !element.matches(':disabled') && element.getClientRects().length > 0;

const controls = (): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(CONTROLS)];

function isFocusLost(): boolean {
  const focused = document.activeElement;
  return !focused || focused === document.body || !canTakeFocus(focused);
}

// Escape closes the panel that holds the focus. In a text field it gives up on the typing, and no more.
addEventListener('keydown', ({ key, target }) => {
  if (key !== 'Escape' || !(target instanceof Element) || target.matches(':read-write')) return;
  if (target.closest('.panel, [data-opens][aria-pressed="true"]')) setParams({ panel: undefined });
});

// A closed panel hands the focus back to its button, which may have been drawn afresh since.
useWorkbench.subscribe(({ params }, { params: { panel } }) => {
  if (!panel || params.panel) return;
  requestAnimationFrame(() => {
    const opener = `[data-opens="${CSS.escape(OPENED_FROM[panel] ?? panel)}"]`;
    if (isFocusLost()) document.querySelector<HTMLElement>(opener)?.focus();
  });
});

/** The controls before the button that a key is pressing. */
let earlier: HTMLElement[] | undefined;

addEventListener('keydown', ({ key, repeat, target }) => {
  if (repeat || !(target instanceof HTMLButtonElement) || (key !== 'Enter' && key !== ' ')) return;
  const all = controls();
  earlier = all.slice(0, all.indexOf(target));
});

// A button that removes or disables itself passes the focus to whatever now stands in its place.
// This waits for the key's release, so that a held key does not go on to press that too.
addEventListener('keyup', () => {
  const before = earlier;
  earlier = undefined;
  if (!before) return;
  // After the frame, when a closed panel has had its turn.
  requestAnimationFrame(() =>
    setTimeout(() => {
      if (!isFocusLost()) return;
      const usable = controls().filter(canTakeFocus);
      const last = usable.findLastIndex((control) => before.includes(control));
      (usable[last + 1] ?? usable[last])?.focus();
    }),
  );
});
