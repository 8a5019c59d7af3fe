import { type ReactNode, useState } from 'react';
import { CopyBox } from '../../ui/controls/CopyBox.tsx';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { attempt } from './refusal.ts';
import { fullLink } from './route.ts';
import './course.css';

/** Stars count only at the edges of words, so that `2*R*3` keeps its own. */
const TERM = /\B\*(\w(?:[^*\n]{0,60}\w)?)\*\B/;

/** Paragraphs of plain text, never HTML, with *terms* picked out. */
export function Prose({ text }: { text: string }) {
  const paragraphs = text.split(/\n\s*\n/).filter((paragraph) => paragraph.trim());
  return paragraphs.map((paragraph, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: paragraphs have no identity but their place
    <p className="course-prose" key={place}>
      {/* biome-ignore lint/suspicious/noArrayIndexKey: nor have words */}
      {paragraph.split(TERM).map((part, i) => (i % 2 ? <em key={i}>{part}</em> : part))}
    </p>
  ));
}

/** A ring that fills with a tick. `label` says the same to a screen reader. */
export function Tick({ done, label }: { done: boolean; label: string }) {
  return <span className="course-tick" data-done={done} role="img" aria-label={label} />;
}

export function LinkBox({ label, write }: { label: string; write(): string }) {
  const { value, fault } = attempt(write);
  return value ? (
    <CopyBox label={label} action={`Copy ${label.toLowerCase()}`} text={fullLink(value)} />
  ) : (
    <FaultLine fault={fault} />
  );
}

/** A button for what cannot be undone: it asks once, in place. */
export function AskFirst({ question, onYes, children }: { question: string; onYes(): void; children: ReactNode }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" aria-expanded={asking} onClick={() => setAsking(!asking)}>
        {children}
      </button>
      {asking && (
        <div className="row course-ask">
          <span>{question}</span>
          <button
            type="button"
            className="small"
            onClick={() => {
              setAsking(false);
              onYes();
            }}
          >
            Yes
          </button>
          <button type="button" className="small" onClick={() => setAsking(false)}>
            No
          </button>
        </div>
      )}
    </>
  );
}
