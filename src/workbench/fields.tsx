import { type ButtonHTMLAttributes, type ReactNode, useId } from 'react';
import { covers, valueAt } from '../core/paths.ts';
import { readNumber } from '../core/text/number.ts';
import { FaultLine } from '../ui/controls/FaultLine.tsx';
import { Slider, type SliderRange } from '../ui/controls/Slider.tsx';
import { TypedInput } from '../ui/controls/TypedInput.tsx';
import { useFault, useLive } from './live.ts';
import { clearRefusal, edit, isOpen, refuse, useWorkbench } from './store.ts';

// Controls bound to a path in the scenario. They show their own faults, and obey a task's locks.

export interface Binding<T> {
  value: T;
  locked: boolean;
  hidden: boolean;
  fault?: string;
}

export function useField<T>(path: string): Binding<T> {
  const value = useWorkbench((state) => valueAt(state.setup.scenario, path)) as T;
  const restriction = useWorkbench((state) => state.restriction);
  const refusal = useWorkbench(({ refusal }) => (refusal?.path === path ? refusal.reason : undefined));
  const failure = useLive(({ fault }) => (fault?.path === path ? fault.reason : undefined));
  const hidden = restriction.hidden.some((parent) => covers(parent, path));
  return { value, hidden, locked: !isOpen(restriction, path), fault: refusal ?? failure };
}

export interface FieldProps<T> {
  path: string;
  label: string;
  /** The source's symbol, shown before the words. */
  symbol?: string;
  /** A line of explanation beneath. */
  hint?: ReactNode;
  /** Shown in place of the value at `path`, where that is stored in another form. */
  value?: T;
  /** Replaces the plain edit, where more than `path` must change. Call `update(path, ...)` and return what it does. */
  onChange?(value: T): boolean;
}

interface InputProps {
  id: string;
  disabled: boolean;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** A label, an input and its fault. Build new kinds of field on it. */
export function Field<T>(
  props: FieldProps<T> & { children(value: T, set: (value: T) => boolean, input: InputProps): ReactNode },
) {
  const { path, label, symbol, hint, onChange = (value) => edit(path, value) } = props;
  const { value, locked, hidden, fault } = useField<T>(path);
  const id = useId();
  if (hidden) return null;
  const input = { id, disabled: locked, 'aria-invalid': !!fault, 'aria-describedby': fault && `${id}-fault` };
  return (
    <div className="field">
      <label htmlFor={id}>
        {symbol && <var>{symbol}</var>} {label}
      </label>
      {props.children(props.value ?? value, onChange, input)}
      {hint && <p className="note">{hint}</p>}
      <FaultLine id={`${id}-fault`} fault={fault} />
    </div>
  );
}

/** Gives `read(text)` to `set`, or shows beside the field at `path` why it cannot be read. */
export function commitText<T>(
  path: string,
  text: string,
  read: (text: string) => T,
  set: (value: T) => boolean,
): boolean {
  let value: T;
  try {
    value = read(text);
  } catch (error) {
    return refuse(path, (error as Error).message);
  }
  return set(value);
}

interface NumberProps extends FieldProps<number> {
  slider?: SliderRange;
  unit?: string;
  /** As in TypedInput. */
  patient?: boolean;
}

export function NumberField({ slider, unit, patient, ...props }: NumberProps) {
  const label = unit ? `${props.label} (${unit})` : props.label;
  return (
    <Field {...props} label={label}>
      {(value, set, input) => (
        <>
          <TypedInput
            {...input}
            className="number"
            inputMode="decimal"
            patient={patient}
            text={String(value)}
            onCommit={(text) => commitText(props.path, text, readNumber, set)}
            onRevert={clearRefusal}
          />
          {slider && (
            <div className="wide stack">
              <Slider
                {...slider}
                label={`${props.symbol ?? ''} ${label}`.trim()}
                value={value}
                disabled={input.disabled}
                onChange={set}
              />
            </div>
          )}
        </>
      )}
    </Field>
  );
}

export function SwitchField(props: FieldProps<boolean>) {
  return (
    <Field {...props}>
      {(value, set, input) => (
        <input {...input} type="checkbox" checked={value} onChange={({ target }) => set(target.checked)} />
      )}
    </Field>
  );
}

interface SelectProps<T extends string> extends FieldProps<T> {
  /** Each value's words, in order. */
  options: Record<T, string>;
  /** Puts the menu on a line of its own. */
  wide?: boolean;
}

export function SelectField<T extends string>({ options, wide, ...props }: SelectProps<T>) {
  return (
    <Field {...props}>
      {(value, set, input) => (
        <select
          {...input}
          className={wide ? 'wide' : undefined}
          value={value}
          onChange={({ target }) => set(target.value as T)}
        >
          {Object.entries<string>(options).map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Chooses the `kind` of the object at `path`. Its other fields start from that kind's defaults. */
export function KindField<T extends string>({ path, ...props }: SelectProps<T>) {
  const kind = useWorkbench((state) => valueAt(state.setup.scenario, `${path}.kind`)) as T;
  return <SelectField path={path} value={kind} onChange={(chosen) => edit(path, { kind: chosen })} {...props} />;
}

/** A button that changes the scenario at `path`. */
export function EditButton({ path, disabled, ...button }: { path: string } & ButtonHTMLAttributes<HTMLButtonElement>) {
  const { locked, hidden } = useField(path);
  return !hidden && <button type="button" disabled={disabled || locked} {...button} />;
}

/** A number with no label of its own, for rows and tables. Put a FaultAt beneath them. */
export function NumberCell({ path, label, value, onChange = (typed) => edit(path, typed) }: FieldProps<number>) {
  const field = useField<number>(path);
  return (
    !field.hidden && (
      <TypedInput
        className="number"
        inputMode="decimal"
        aria-label={label}
        aria-invalid={!!field.fault}
        disabled={field.locked}
        text={String(value ?? field.value)}
        onCommit={(text) => commitText(path, text, readNumber, onChange)}
        onRevert={clearRefusal}
      />
    )
  );
}

/** The fault at `path`, or anywhere `beneath` it, for cells, buttons and gestures, which cannot show their own. */
export function FaultAt({ path, beneath }: { path: string; beneath?: boolean }) {
  const fault = useFault();
  const here = fault && (beneath ? covers(path, fault.path) : fault.path === path);
  return <FaultLine fault={here ? fault.reason : undefined} />;
}
