import type { TableSummary } from '../../scenario/traces/summary.ts';
import type { ColumnLabel, ReadOptions } from '../../scenario/traces/table.ts';
import { Menu } from './inputs.tsx';

interface ReadingOptionsProps {
  /** Missing when the table could not be read. */
  table?: TableSummary;
  options: ReadOptions;
  onChange(options: ReadOptions): void;
}

/** A table that could not be read has no columns to offer, but the menu must still show what was chosen. */
function byName(columns: ColumnLabel[] | undefined, chosen: unknown): [number, string][] {
  return (
    columns?.map(({ index, name }) => [index, name]) ?? (typeof chosen === 'number' ? [[chosen, 'As chosen']] : [])
  );
}

/** Lets the user overrule the reader. */
export function ReadingOptions({ table, options, onChange }: ReadingOptionsProps) {
  return (
    <div className="import-inputs">
      <Menu<ReadOptions['timeColumn']>
        label="Time column"
        value={options.timeColumn}
        options={[[undefined, 'Detect'], ['none', 'None'], ...byName(table?.timeChoices, options.timeColumn)]}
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
          [undefined, 'Refuse'],
          ['fill', 'Fill'],
        ]}
        onChange={(badCells) => onChange({ ...options, badCells })}
      />
      {(Boolean(table?.labelChoices.length) || options.splitBy !== undefined) && (
        <Menu<ReadOptions['splitBy']>
          label="Split rows by"
          value={options.splitBy}
          options={[[undefined, 'Nothing'], ...byName(table?.labelChoices, options.splitBy)]}
          onChange={(splitBy) => onChange({ ...options, splitBy })}
        />
      )}
    </div>
  );
}
