import type { TableSummary } from '../../scenario/traces/summary.ts';
import type { ReadOptions } from '../../scenario/traces/table.ts';
import { Menu } from './inputs.tsx';

interface ReadingOptionsProps {
  /** Missing when the table could not be read. */
  table?: TableSummary;
  options: ReadOptions;
  onChange(options: ReadOptions): void;
}

/** Lets the user overrule the reader. */
export function ReadingOptions({ table, options, onChange }: ReadingOptionsProps) {
  const chosen = typeof options.timeColumn === 'number' ? [{ index: options.timeColumn, name: 'As chosen' }] : [];
  return (
    <div className="import-inputs">
      <Menu<ReadOptions['timeColumn']>
        label="Time column"
        value={options.timeColumn}
        options={[
          [undefined, 'Detect'],
          ['none', 'None'],
          ...(table?.timeChoices ?? chosen).map(({ index, name }): [number, string] => [index, name]),
        ]}
        onChange={(timeColumn) => onChange({ ...options, timeColumn })}
      />
      <Menu<ReadOptions['decimalMark']>
        label="Decimal mark"
        value={options.decimalMark}
        options={[
          [undefined, 'Detect'],
          ['.', 'Point: 1.5'],
          [',', 'Comma: 1,5'],
        ]}
        onChange={(decimalMark) => onChange({ ...options, decimalMark })}
      />
      <Menu<ReadOptions['dateOrder']>
        label="Dates"
        value={options.dateOrder}
        options={[
          [undefined, 'Detect'],
          ['day-first', 'Day first'],
          ['month-first', 'Month first'],
        ]}
        onChange={(dateOrder) => onChange({ ...options, dateOrder })}
      />
      <Menu<ReadOptions['badCells']>
        label="Bad cells"
        value={options.badCells}
        options={[
          [undefined, 'Stop and say'],
          ['fill', 'Fill as gaps'],
        ]}
        onChange={(badCells) => onChange({ ...options, badCells })}
      />
    </div>
  );
}
