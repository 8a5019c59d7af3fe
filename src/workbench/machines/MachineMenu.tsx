import { range } from 'd3-array';
import { machineName } from './shapes.ts';

interface MachineMenuProps {
  label: string;
  count: number;
  value: number;
  onChange(index: number): void;
}

export function MachineMenu({ label, count, value, onChange }: MachineMenuProps) {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onChange(Number(target.value))}>
      {range(count).map((index) => (
        <option key={index} value={index}>
          {machineName(index)}
        </option>
      ))}
    </select>
  );
}
