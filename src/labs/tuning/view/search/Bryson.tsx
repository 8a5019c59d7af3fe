import { useState } from 'react';
import { readNumber } from '../../../../core/text/number.ts';
import { formatNumber, sentence } from '../../../../ui/format.ts';
import { EditButton, FaultAt } from '../../../../workbench/fields.tsx';
import { update } from '../../../../workbench/store.ts';
import { brysonWeight, type LqrScenario, withWeights } from './tunings.ts';

const PATH = 'controller.bryson';

function weigh(text: string): { weight?: number; message: string } {
  try {
    const tolerance = readNumber(text);
    if (tolerance <= 0) return { message: 'A tolerance must be above 0.' };
    const weight = brysonWeight(tolerance);
    return { weight, message: `gives a weight of ${formatNumber(weight, 6)}` };
  } catch (error) {
    return { message: sentence((error as Error).message) };
  }
}

export function Bryson({ incremental }: { incremental: boolean }) {
  const [texts, setTexts] = useState({ error: '1', integral: '1', input: '0.3' });
  const labels = incremental
    ? { error: 'Largest error', input: 'Largest move' }
    : { error: 'Largest error', integral: 'Largest accumulated error', input: 'Largest share' };
  const [error, integral, R] = [texts.error, incremental ? '1' : texts.integral, texts.input].map(
    (text) => weigh(text).weight,
  );
  const weights = error && integral && R ? { Q: incremental ? error : { error, integral }, R } : undefined;
  return (
    <>
      <p className="note">Say how much of each you can put up with. Its weight is one over the square of that.</p>
      <div className="tiles">
        {(Object.entries(labels) as [keyof typeof texts, string][]).map(([name, label]) => (
          <label className="field" key={name}>
            {label}
            <input
              className="number"
              inputMode="decimal"
              value={texts[name]}
              onChange={({ target }) => setTexts({ ...texts, [name]: target.value })}
            />
            <span className={weigh(texts[name]).weight ? 'note' : 'fault'}>{weigh(texts[name]).message}</span>
          </label>
        ))}
      </div>
      <div>
        <EditButton
          path={PATH}
          disabled={!weights}
          onClick={() => weights && update<LqrScenario>(PATH, (scenario) => withWeights(scenario, weights))}
        >
          Use these weights
        </EditButton>
      </div>
      <FaultAt path={PATH} />
    </>
  );
}
