import { useId, useState } from 'react';
import { readNumber } from '../../core/text/number.ts';
import { FaultLine } from '../../ui/controls/FaultLine.tsx';
import { TypedInput } from '../../ui/controls/TypedInput.tsx';

// Settings of the import itself, which are no part of the scenario.

interface MenuProps<T> {
  label: string;
  value: T;
  options: [T, string][];
  onChange(value: T): void;
}

export function Menu<T>({ label, value, options, onChange }: MenuProps<T>) {
  const id = useId();
  return (
    <div className="import-input">
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={options.findIndex(([option]) => option === value)}
        onChange={({ target }) => onChange(options[Number(target.value)][0])}
      >
        {options.map(([option, words], index) => (
          <option key={String(option)} value={index}>
            {words}
          </option>
        ))}
      </select>
    </div>
  );
}

interface AmountProps {
  label: string;
  value: number;
  /** Why a value will not do, if it will not. */
  refuse(value: number): string | false;
  onChange(value: number): void;
}

export function Amount({ label, value, refuse, onChange }: AmountProps) {
  const id = useId();
  const [fault, setFault] = useState<string | false>(false);

  function commit(text: string): boolean {
    try {
      const typed = readNumber(text);
      const reason = refuse(typed);
      if (!reason) onChange(typed);
      setFault(reason);
      return !reason;
    } catch (error) {
      setFault((error as Error).message);
      return false;
    }
  }

  return (
    <div className="import-input">
      <label htmlFor={id}>{label}</label>
      <TypedInput
        id={id}
        inputMode="decimal"
        aria-invalid={!!fault}
        text={String(Number(value.toPrecision(7)))}
        onCommit={commit}
        onRevert={() => setFault(false)}
      />
      <FaultLine fault={fault} />
    </div>
  );
}
