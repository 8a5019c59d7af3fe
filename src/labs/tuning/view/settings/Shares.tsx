import { readNumberList } from '../../../../core/text/list.ts';
import { TypedInput } from '../../../../ui/controls/TypedInput.tsx';
import { commitText, Field } from '../../../../workbench/fields.tsx';
import { clearRefusal } from '../../../../workbench/store.ts';
import type { TuningScenario } from '../../scenario.ts';

const SHARES = 'plant.initialAllocation';

const readShares = (text: string): number[] | null => (text.trim() ? readNumberList(text) : null);

/** The shares that a run starts with. With no controller they never change. */
export default function Shares({ scenario }: { scenario: TuningScenario }) {
  return (
    <Field<number[] | null>
      path={SHARES}
      label="First shares"
      hint={`${scenario.machines.length} numbers in proportion, or empty for an even split.`}
    >
      {(shares, set, input) => (
        <TypedInput
          {...input}
          className="wide"
          placeholder="even"
          text={shares?.join(' ') ?? ''}
          onCommit={(text) => commitText(SHARES, text, readShares, set)}
          onRevert={clearRefusal}
        />
      )}
    </Field>
  );
}
