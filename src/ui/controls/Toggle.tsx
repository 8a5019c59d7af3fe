interface ToggleProps<T> {
  label: string;
  options: { value: T; label: string }[];
  value: T;
  onChange(value: NoInfer<T>): void;
}

/** A choice among a few ways to show something. It is no part of the scenario. */
export function Toggle<T extends string | number>({ label, options, value, onChange }: ToggleProps<T>) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot sit inside a caption's text
    <span className="toggle" role="group" aria-label={label}>
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          className="small"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </span>
  );
}
