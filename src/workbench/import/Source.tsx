import { type ClipboardEvent, useState } from 'react';
import { FileButton } from '../../ui/controls/FileButton.tsx';
import { TypedInput } from '../../ui/controls/TypedInput.tsx';

/** Longer text would make the box slow, so it is read without being shown. */
const MAX_SHOWN = 50_000;

const EXAMPLE = `time,web (CPU %),database (CPU %),batch (CPU %)
${[
  [12, 40, 5],
  [15, 42, 5],
  [14, 45, 6],
  [35, 44, 5],
  [58, 47, 5],
  [66, 52, 6],
  [64, 55, 5],
  [65, 54, 70],
  [61, 53, 78],
  [60, 55, 80],
  [42, 50, 79],
  [25, 46, 80],
  [18, 44, 77],
  [16, 41, 20],
  [13, 42, 6],
  [12, 40, 5],
]
  .map((row, hour) => `${String(6 + hour).padStart(2, '0')}:00,${row}`)
  .join('\n')}`;

/** Where a table comes from: a chosen file or pasted text. Dropping is the panel's, so that it works anywhere on it. */
export function Source({ file, onFile }: { file?: File; onFile(file?: File): void }) {
  const [typed, setTyped] = useState<{ text: string; file?: File }>({ text: '' });
  const text = typed.file === file ? typed.text : '';

  function take(next: string): true {
    if (next === text) return true;
    const pasted = next.trim() ? new File([next], 'Pasted table') : undefined;
    setTyped({ text: next.length > MAX_SHOWN ? '' : next, file: pasted });
    onFile(pasted);
    return true;
  }

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData.getData('text');
    if (pasted.length <= MAX_SHOWN) return;
    event.preventDefault();
    take(pasted);
  }

  return (
    <div className="import-source" data-empty={!file}>
      <div className="stack">
        <h3>{file?.name ?? 'Drop a table here'}</h3>
        {!file && (
          <p className="note">
            One row for each time and one column for each series, from a spreadsheet, a dashboard, a shell tool or
            NumPy. Up to 50 MB of text. Nothing is uploaded.
          </p>
        )}
        <div className="row">
          <FileButton onFile={onFile}>{file && file !== typed.file ? 'Open another file' : 'Open a file'}</FileButton>
          {!file && (
            <button type="button" onClick={() => take(EXAMPLE)}>
              Try a made-up example
            </button>
          )}
        </div>
      </div>
      <TypedInput
        className="code"
        aria-label="Paste a table"
        placeholder={file ? 'Or paste another table here' : 'Or paste it here'}
        rows={file ? 2 : 9}
        text={text}
        onCommit={take}
        onPaste={onPaste}
      />
    </div>
  );
}
