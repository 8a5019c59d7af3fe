import { readNumberList } from '../../core/text/list.ts';
import { TypedInput } from '../../ui/controls/TypedInput.tsx';
import { plural } from '../../ui/format.ts';
import { commitText, useField } from '../fields.tsx';
import { clearRefusal } from '../store.ts';

/** A longer trace is not something to edit by hand, and would make a slow text box. */
const MAX_TYPED = 500;

interface TraceFieldProps {
  path: string;
  owner: string;
  values: number[];
  onChange(values: number[]): boolean;
}

export default function TraceField({ path, owner, values, onChange }: TraceFieldProps) {
  const { locked, fault } = useField(path);
  return (
    <>
      {values.length <= MAX_TYPED && (
        <TypedInput
          className="code"
          rows={2}
          aria-label={`Loads step by step, ${owner}`}
          aria-invalid={!!fault}
          disabled={locked}
          text={values.join(' ')}
          onCommit={(text) => commitText(path, text, readNumberList, onChange)}
          onRevert={clearRefusal}
        />
      )}
      <p className="note">{plural(values.length, 'value')}, one a step; the last is kept.</p>
    </>
  );
}
