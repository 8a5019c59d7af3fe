import { range } from 'd3-array';
import type { ReactNode } from 'react';
import { Scroll } from './controls/groups.tsx';
import { formatNumber } from './format.ts';

/** Only a corner of a larger matrix is shown. */
const MAX_ROWS = 8;
const MAX_COLUMNS = 16;

interface MatrixTableProps {
  label: string;
  rows: ArrayLike<number>[];
  rowName?(row: number): ReactNode;
  columnName?(column: number): ReactNode;
  digits?: number;
}

export function MatrixTable({ label, rows, rowName, columnName, digits }: MatrixTableProps) {
  const width = rows[0]?.length ?? 0;
  const shownRows = range(Math.min(rows.length, MAX_ROWS));
  const shownColumns = range(Math.min(width, MAX_COLUMNS));
  return (
    <>
      <Scroll label={label}>
        <table className="matrix">
          {columnName && (
            <thead>
              <tr>
                {rowName && <td />}
                {shownColumns.map((column) => (
                  <th key={column} scope="col">
                    {columnName(column)}
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {shownRows.map((row) => (
              <tr key={row}>
                {rowName && <th scope="row">{rowName(row)}</th>}
                {shownColumns.map((column) => (
                  <td key={column}>{formatNumber(rows[row][column], digits)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
      {(rows.length > MAX_ROWS || width > MAX_COLUMNS) && (
        <p className="note">
          The first {shownRows.length} × {shownColumns.length} of {rows.length} × {width}.
        </p>
      )}
    </>
  );
}
