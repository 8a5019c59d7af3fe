/** One measured figure, with its target if it has one. */
export interface Row {
  name: string;
  value: number;
  unit: string;
  atLeast?: number;
  atMost?: number;
}

/** A NaN meets no target. */
export function meetsTarget({ value, atLeast = -Infinity, atMost = Infinity }: Row): boolean {
  return value >= atLeast && value <= atMost;
}

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });

function verdict(row: Row): string {
  const bounds = [
    row.atLeast !== undefined && `at least ${figure(row.atLeast)}`,
    row.atMost !== undefined && `at most ${figure(row.atMost)}`,
  ].filter(Boolean);
  return bounds.length === 0 ? '' : `${meetsTarget(row) ? 'met' : 'MISSED'} (${bounds.join(', ')})`;
}

export function formatRows(rows: Row[]): string {
  const width = (cell: (row: Row) => string): number => Math.max(...rows.map((row) => cell(row).length));
  const nameWidth = width((row) => row.name);
  const valueWidth = width((row) => figure(row.value));
  const unitWidth = width((row) => row.unit);
  const line = (row: Row): string =>
    `  ${row.name.padEnd(nameWidth)}  ${figure(row.value).padStart(valueWidth)} ${row.unit.padEnd(unitWidth)}  ${verdict(row)}`;
  return rows.map((row) => line(row).trimEnd()).join('\n');
}
