import { mean } from 'd3-array';
import { CONVERSIONS, type Conversion, type ConversionId } from '../../scenario/traces/conversions.ts';
import type { Plan } from '../../scenario/traces/prepare.ts';
import type { ColumnSummary } from '../../scenario/traces/summary.ts';
import { formatNumber } from '../../ui/format.ts';
import { Amount, Menu } from './inputs.tsx';

const OPTIONS = Object.entries(CONVERSIONS).map(([id, { label }]): [ConversionId, string] => [
  id as ConversionId,
  label,
]);

function explain({ cap, toLoad }: Conversion, id: ConversionId, columns: ColumnSummary[]): string {
  if (id === 'load') return 'A load is the time a machine needs for one unit of work.';
  if (id === 'relative') return 'An idle machine has load 1, and one at its mean activity has load 2.';
  const typical = Number((mean(columns, (column) => column.mean) ?? 0).toPrecision(2));
  const example = `${formatNumber(typical)} becomes ${formatNumber(toLoad(typical, typical))}`;
  if (cap === undefined) return `Our work shares the processor equally with the jobs, so ${example}.`;
  return `Our work gets what is left of the processor, so ${example}. Above ${cap} the load stays ${formatNumber(toLoad(cap, cap))}.`;
}

interface MeaningProps {
  columns: ColumnSummary[];
  as: Plan['as'];
  onChange(as: Plan['as']): void;
}

/** What the numbers are, and how they become the lab's input. */
export function Meaning({ columns, as, onChange }: MeaningProps) {
  if (typeof as !== 'string')
    return (
      <div className="import-meaning">
        <Amount
          label="Multiply by"
          value={as.factor}
          refuse={(factor) => factor === 0 && 'must not be 0'}
          onChange={(factor) => onChange({ factor })}
        />
        <p className="note">To change the unit: 0.01 turns cents into dollars. Each step holds the newest value.</p>
      </div>
    );
  return (
    <div className="import-meaning">
      <Menu label="The numbers are" value={as} options={OPTIONS} onChange={onChange} />
      <p className="import-formula">{CONVERSIONS[as].formula}</p>
      <p className="note">{explain(CONVERSIONS[as], as, columns)}</p>
    </div>
  );
}
