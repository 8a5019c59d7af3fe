export interface MenuProps {
  label: string;
  names: string[];
  /** The place of the chosen name. Users' names may repeat, so their place is what tells them apart. */
  value: number;
  onChange(index: number): void;
  disabled?: boolean;
}

/** A choice among many things to show. */
export function Menu({ label, names, value, onChange, disabled }: MenuProps) {
  return (
    <select
      aria-label={label}
      disabled={disabled}
      value={value}
      onChange={({ target }) => onChange(target.selectedIndex)}
    >
      {[...names.entries()].map(([index, name]) => (
        <option key={index} value={index}>
          {name}
        </option>
      ))}
    </select>
  );
}
