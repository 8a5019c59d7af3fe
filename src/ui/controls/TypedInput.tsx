import { type InputHTMLAttributes, type KeyboardEvent, useEffect, useEffectEvent, useState } from 'react';

/** Typing takes effect after this pause, or at once on Enter or on leaving the field. */
const PAUSE_MS = 500;

interface TypedInputProps extends Omit<InputHTMLAttributes<HTMLElement>, 'value'> {
  /** The accepted value, as text. */
  text: string;
  /** Returns whether the text was accepted. Refused text stays in the field to be corrected. */
  onCommit(text: string): boolean;
  /** Escape puts back the value from before the typing. */
  onRevert?(): void;
  /** Waits for Enter or for leaving the field, where a half-typed value would destroy something. */
  patient?: boolean;
  /** Makes it a text area. */
  rows?: number;
}

interface Draft {
  typed: string;
  /** The value when typing began. */
  before: string;
  /** The value that it stands over; null while that is being changed to the draft's own. */
  over: string | null;
  /** `faulted` is refused, with the reason on show. */
  state: 'new' | 'accepted' | 'refused' | 'faulted';
}

export function TypedInput({ text, onCommit, onRevert, patient, rows, ...rest }: TypedInputProps) {
  const [draft, setDraft] = useState<Draft | null>(null);
  const invalid = rest['aria-invalid'];
  // A draft goes when something else, such as Undo or a preset, changes its value or clears its fault.
  if (draft?.over === null) setDraft({ ...draft, over: text });
  else if (draft && (draft.over !== text || (draft.state === 'faulted' && !invalid))) setDraft(null);
  else if (draft?.state === 'refused' && invalid) setDraft({ ...draft, state: 'faulted' });

  // "0," on the way to "0,5" must not be rewritten under the typist's fingers, so the draft stays.
  const onPause = useEffectEvent((paused: Draft) =>
    setDraft(onCommit(paused.typed) ? { ...paused, over: null, state: 'accepted' } : { ...paused, state: 'refused' }),
  );
  useEffect(() => {
    if (patient || draft?.state !== 'new') return;
    const timer = setTimeout(() => onPause(draft), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, patient]);

  function finish(): void {
    if (draft) setDraft(draft.state === 'accepted' || onCommit(draft.typed) ? null : { ...draft, state: 'refused' });
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter' && !rows) finish();
    if (key !== 'Escape') return;
    if (draft && draft.before !== text) onCommit(draft.before);
    setDraft(null);
    onRevert?.();
  }

  const Tag = rows ? 'textarea' : 'input';
  return (
    <Tag
      {...rest}
      rows={rows}
      autoComplete="off"
      spellCheck={false}
      value={draft?.typed ?? text}
      onChange={({ target }) =>
        setDraft({ typed: target.value, before: draft?.before ?? text, over: text, state: 'new' })
      }
      onBlur={finish}
      onKeyDown={onKeyDown}
    />
  );
}
