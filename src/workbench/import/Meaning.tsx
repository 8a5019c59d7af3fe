import { CONVERSIONS, type ConversionId } from '../../scenario/traces/conversions.ts';
import type { Plan } from '../../scenario/traces/prepare.ts';
import { Amount, Menu } from './inputs.tsx';

const OPTIONS = Object.entries(CONVERSIONS).map(([id, { label }]): [ConversionId, string] => [
  id as ConversionId,
  label,
]);

const EXPLANATIONS: Record<ConversionId, string> = {
  load: 'A load is the time a machine needs for one unit of work.',
  percent: 'Our work gets what is left of the processor: 50% gives load 2, and 95% or more gives 20.',
  share: 'Our work gets what is left of the processor: 0.5 gives load 2, and 0.95 or more gives 20.',
  jobs: 'Our work shares the processor equally with the jobs: 3 jobs give load 4.',
  relative: 'An idle machine has load 1, and one at its own mean activity has load 2.',
};

interface MeaningProps {
  as: Plan['as'];
  onChange(as: Plan['as']): void;
}

/** What the numbers are, and how they become the lab's input. */
export function Meaning({ as, onChange }: MeaningProps) {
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
      <p className="note">{EXPLANATIONS[as]}</p>
    </div>
  );
}
