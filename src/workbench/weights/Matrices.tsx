import { range } from 'd3-array';
import { withValue } from '../../core/paths.ts';
import { readWeight, writeWeight } from '../../core/text/matrix.ts';
import { diagonalOf, levelOf } from '../../core/weight-edits.ts';
import { isFullMatrix, type Weight } from '../../core/weights.ts';
import { MAX_LINES } from '../../ui/chart/palette.ts';
import { TypedInput } from '../../ui/controls/TypedInput.tsx';
import { MatrixTable } from '../../ui/MatrixTable.tsx';
import { commitText, EditButton, FaultAt, Field, NumberCell } from '../fields.tsx';
import { machineName } from '../machines/shapes.ts';
import { clearRefusal, update } from '../store.ts';
import type { WeightsProps } from './Weights.tsx';

type Name = 'Q' | 'R';

/** Sets a weight from the control at `controller.<name>.<control>`, which is where a refusal is shown. */
function setWeight(name: Name, control: string, weight: unknown): boolean {
  return update(`controller.${name}.${control}`, (scenario) => withValue(scenario, `controller.${name}`, weight));
}

/** Rows that are filled in only as far as they are shown, since a diagonal may have 2,048 entries. */
function toRows(weight: Weight, size: number): ArrayLike<number>[] {
  if (isFullMatrix(weight)) return weight;
  return diagonalOf(weight, size).map((entry, row) => {
    const cells = range(Math.min(size, 16)).map((column) => (column === row ? entry : 0));
    return { ...cells, length: size };
  });
}

function MatrixField({ name, weight, size }: { name: Name; weight: Weight; size: number }) {
  const path = `controller.${name}.matrix`;
  return (
    <>
      <Field path={path} symbol={name} label={`matrix, ${size} × ${size}`}>
        {(_value, _set, input) => (
          <TypedInput
            {...input}
            className="code wide"
            rows={2}
            text={writeWeight(weight)}
            onCommit={(text) => commitText(path, text, readWeight, (typed) => setWeight(name, 'matrix', typed))}
            onRevert={clearRefusal}
          />
        )}
      </Field>
      <MatrixTable label={`${name} as read`} rows={toRows(weight, size)} digits={6} />
    </>
  );
}

function Diagonals({
  weights,
  inputs,
  integral,
}: {
  weights: Record<Name, Weight>;
  inputs: number;
  integral: boolean;
}) {
  const columns = [
    { name: 'Q' as const, heading: 'Q error', first: 0 },
    ...(integral ? [{ name: 'Q' as const, heading: 'Q accum.', first: inputs }] : []),
    { name: 'R' as const, heading: 'R', first: 0 },
  ];
  const cell = (name: Name, index: number, label: string) => {
    const weight = weights[name];
    const diagonal = diagonalOf(weight, name === 'Q' && integral ? 2 * inputs : inputs);
    const changed = (value: number) =>
      isFullMatrix(weight) ? withValue(weight, `${index}.${index}`, value) : diagonal.with(index, value);
    return (
      <NumberCell
        path={`controller.${name}.diagonal.${index}`}
        label={label}
        value={diagonal[index]}
        onChange={(value) => setWeight(name, `diagonal.${index}`, changed(value))}
      />
    );
  };
  return (
    <>
      <table className="cells">
        <thead>
          <tr>
            <td />
            {columns.map(({ heading }) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {range(inputs).map((machine) => (
            <tr key={machine}>
              <th scope="row">{machineName(machine)}</th>
              {columns.map(({ name, heading, first }) => (
                <td key={heading}>{cell(name, first + machine, `${machineName(machine)} ${heading}`)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <FaultAt path="controller.Q.diagonal" beneath />
      <FaultAt path="controller.R.diagonal" beneath />
    </>
  );
}

export default function Matrices({ Q, R, inputs, integral }: WeightsProps) {
  const size = integral ? 2 * inputs : inputs;
  const plainQ =
    typeof Q === 'number' || Array.isArray(Q) ? Q : range(size).map((row) => (row < inputs ? Q.error : Q.integral));

  function toSliders(): void {
    const diagonal = diagonalOf(plainQ, size);
    const parts = { error: levelOf(diagonal.slice(0, inputs)), integral: levelOf(diagonal.slice(inputs)) };
    const weights = { Q: integral ? parts : parts.error, R: levelOf(R) };
    update<never>('controller', (scenario) =>
      withValue(withValue(scenario, 'controller.Q', weights.Q), 'controller.R', weights.R),
    );
  }

  return (
    <>
      {inputs <= MAX_LINES && <Diagonals weights={{ Q: plainQ, R }} inputs={inputs} integral={integral} />}
      <p className="note">
        Type or paste <code>[1 0; 0 1]</code>, <code>diag([1,1])</code>, NumPy lists or spreadsheet cells. Beneath each
        is how it was read.
      </p>
      <MatrixField name="Q" weight={plainQ} size={size} />
      <MatrixField name="R" weight={R} size={inputs} />
      {(Array.isArray(Q) || Array.isArray(R)) && (
        <EditButton path="controller" onClick={toSliders}>
          Use one weight for all machines
        </EditButton>
      )}
    </>
  );
}
