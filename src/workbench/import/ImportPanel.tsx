import { useEffect, useState } from 'react';
import type { TableSummary } from '../../scenario/traces/summary.ts';
import type { ReadOptions } from '../../scenario/traces/table.ts';
import { Section } from '../../ui/controls/groups.tsx';
import { formatNumber, plural } from '../../ui/format.ts';
import { setParams, useView } from '../store.ts';
import { Mapping } from './Mapping.tsx';
import { ReadingOptions } from './ReadingOptions.tsx';
import { Source } from './Source.tsx';
import { firstUnit } from './Timing.tsx';
import { targets } from './target.ts';
import { useTable } from './use-table.ts';
import './import.css';

/** Takes a file dropped anywhere on the page, which the browser would otherwise open in the lab's place. */
function useDrop(onFile: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setHovering(event.type === 'dragover');
      if (event.type === 'drop' && event.dataTransfer.files[0]) onFile(event.dataTransfer.files[0]);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => listening.abort();
  }, [onFile]);
  return hovering;
}

function describe(table: TableSummary): string {
  const rows = plural(table.rows, 'row');
  if (!table.time) return `${rows}, with no time column: they stay in the file’s order.`;
  const { name, size } = firstUnit(table);
  const [start] = table.time.head;
  const date = table.time.scale === 'date' && new Date(1000 * start).toISOString().slice(0, 19).replace('T', ' ');
  const step = table.usualStep / size;
  const apart = `${formatNumber(step)} ${step === 1 ? name.slice(0, -1) : name}`;
  return `${rows}, usually ${apart} apart by “${table.time.name}”${date ? `, from ${date} UTC` : ''}.`;
}

export default function ImportPanel() {
  const target = targets.get(useView().spec.id);
  const [{ file, options }, setInput] = useState<{ file?: File; options: ReadOptions }>({ options: {} });
  const setFile = (chosen?: File) => setInput({ file: chosen, options: {} });
  const hovering = useDrop(setFile);
  const reading = useTable(file, options);
  // A link can name this panel, but holds no table: it opens the lab.
  useEffect(() => {
    if (!target) setParams({ panel: undefined });
  }, [target]);
  if (!target) return null;

  const table = reading?.value;
  // The options stay in place while the table is read again, so that they keep the keyboard's focus.
  const showOptions = table || reading?.fault?.option || Object.keys(options).length > 0;
  return (
    <div className="import" data-hovering={hovering}>
      <Source file={file} onFile={setFile} />
      {file && (
        <Section title="How it was read">
          {showOptions && (
            <ReadingOptions table={table} options={options} onChange={(next) => setInput({ file, options: next })} />
          )}
          {!reading && <p role="status">Reading…</p>}
          {reading?.fault && (
            <p className="import-fault" role="alert">
              {reading.fault.message}
            </p>
          )}
          {table && (
            <ul className="import-notes">
              {[describe(table), ...new Set(table.notes)].map((note) => (
                <li key={note}>{note}</li>
              ))}
            </ul>
          )}
        </Section>
      )}
      {reading && table && <Mapping table={table} reader={reading.reader} target={target} />}
    </div>
  );
}
