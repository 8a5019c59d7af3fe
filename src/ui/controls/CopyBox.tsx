import { useRef, useState } from 'react';

/** Text to take away. It stays selectable, since an iframe may deny the clipboard. */
export function CopyBox({
  label,
  action,
  text,
  rows = 3,
}: {
  label: string;
  action: string;
  text: string;
  rows?: number;
}) {
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState({ text: '', message: '' });

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: 'Copied.' });
    } catch {
      box.current?.select();
      setOutcome({ text, message: 'The clipboard is not allowed here. The text is selected: copy it with Ctrl+C.' });
    }
  }

  return (
    <div className="stack">
      <textarea
        ref={box}
        className="code copy-box"
        aria-label={label}
        rows={rows}
        readOnly
        value={text}
        onFocus={({ target }) => target.select()}
      />
      <div className="row">
        <button type="button" onClick={copy}>
          {action}
        </button>
        <span className="note" role="status">
          {outcome.text === text && outcome.message}
        </span>
      </div>
    </div>
  );
}
