import { type InputHTMLAttributes, type KeyboardEvent, useEffect, useRef, useState } from 'react';

/** Typing takes effect after this pause, or at once on Enter or on leaving the field. */
const PAUSE_MS = 500;

interface TypedInputProps extends Omit<InputHTMLAttributes<HTMLElement>, 'value'> {
  /** The accepted value, as text. */
  text: string;
  /** Returns whether the text was accepted. Refused text stays in the field to be corrected. */
  onCommit(text: string): boolean;
  /** Escape puts the accepted value back. */
  onRevert?(): void;
  /** Makes it a text area. */
  rows?: number;
}

export function TypedInput({ text, onCommit, onRevert, rows, ...rest }: TypedInputProps) {
  // A draft belongs to the value it was typed over, and goes when something else changes that value.
  const [draft, setDraft] = useState<{ typed: string; over: string | null } | null>(null);
  if (draft?.over === null) setDraft({ typed: draft.typed, over: text });
  else if (draft && draft.over !== text) setDraft(null);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  const commitLatest = useRef(onCommit);
  useEffect(() => {
    commitLatest.current = onCommit;
  });
  useEffect(() => () => clearTimeout(timer.current), []);

  function type(typed: string): void {
    setDraft({ typed, over: text });
    clearTimeout(timer.current);
    // "0," on the way to "0,5" must not be rewritten under the typist's fingers.
    timer.current = setTimeout(() => commitLatest.current(typed) && setDraft({ typed, over: null }), PAUSE_MS);
  }

  function finish(): void {
    clearTimeout(timer.current);
    if (draft && onCommit(draft.typed)) setDraft(null);
  }

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Enter' && !rows) finish();
    if (key !== 'Escape') return;
    clearTimeout(timer.current);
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
      onChange={(event) => type(event.target.value)}
      onBlur={finish}
      onKeyDown={onKeyDown}
    />
  );
}
