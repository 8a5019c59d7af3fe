import type { ComponentProps, InputHTMLAttributes } from 'react';
import { readNumber } from '../core/text/number.ts';
import { TypedInput } from '../ui/controls/TypedInput.tsx';
import { Headings } from '../ui/Headings.tsx';
import { commitText, EditButton, useField } from './fields.tsx';
import { clearRefusal, edit } from './store.ts';

// The parts of a list that the user edits row by row, beside NumberCell. Put a FaultAt beneath them.

/** The last column, for RemoveButtons, has no heading. */
export function ListHeadings({ columns }: { columns: string[] }) {
  return <Headings columns={[...columns, '']} text={columns} />;
}

interface TextCellProps extends Omit<InputHTMLAttributes<HTMLElement>, 'value'> {
  path: string;
  label: string;
  /** Shown in place of the value at `path`. */
  text?: string;
  /** Waits for Enter or for the field to be left. */
  patient?: boolean;
  onCommit(text: string): boolean;
}

export function TextCell({ path, label, text, ...input }: TextCellProps) {
  const { value, locked, hidden, fault } = useField(path);
  return (
    !hidden && (
      <TypedInput
        {...input}
        aria-label={label}
        aria-invalid={!!fault}
        disabled={locked}
        text={text ?? String(value ?? '')}
        onRevert={clearRefusal}
      />
    )
  );
}

/** A number that may be left empty, which stores null. `placeholder` says what that means. */
export function OptionalNumberCell(cell: { path: string; label: string; placeholder: string }) {
  const read = (text: string) => (text.trim() === '' ? null : readNumber(text));
  const commit = (text: string) => commitText(cell.path, text, read, (value) => edit(cell.path, value));
  return <TextCell {...cell} className="number" inputMode="decimal" onCommit={commit} />;
}

type ListButtonProps = ComponentProps<typeof EditButton> & { what: string };

export function AddButton({ what, ...button }: ListButtonProps) {
  return (
    <EditButton className="small" {...button}>
      Add {what}
    </EditButton>
  );
}

export function RemoveButton({ what, ...button }: ListButtonProps) {
  return (
    <EditButton className="small quiet" aria-label={`Remove ${what}`} {...button}>
      Remove
    </EditButton>
  );
}
