import { redo, undo } from '../workbench/store.ts';

export function startShortcuts(): void {
  addEventListener('keydown', (event) => {
    // A text field has an undo of its own.
    const typing = (event.target as Element).matches?.(
      'textarea, input:not([type=range], [type=checkbox], [type=radio])',
    );
    const key = event.key?.toLowerCase();
    if (typing || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  });
}
