import { lazy } from 'react';
import { withValue } from '../../core/paths.ts';
import { levelOf, withLevel } from '../../core/weight-edits.ts';
import type { StateWeight, Weight } from '../../core/weights.ts';
import { More } from '../../ui/controls/groups.tsx';
import { FaultAt, NumberField, useField } from '../fields.tsx';
import { edit, refuse, update } from '../store.ts';

const Matrices = lazy(() => import('./Matrices.tsx'));

const WEIGHT_RANGE = { min: 1e-3, max: 1e4, log: true };

/** The slider for `controller.R`, or for a Q in one piece. It scales a diagonal or a matrix as a whole. */
export function WeightSlider({ name, label, hint }: { name: 'Q' | 'R'; label: string; hint?: string }) {
  const path = `controller.${name}`;
  const weight = useField<Weight>(path).value;
  const scalar = typeof weight === 'number';
  const setLevel = (level: number) =>
    scalar || level > 0 ? edit(path, withLevel(weight, level)) : refuse(path, 'must be above 0 to scale a matrix');
  return (
    <NumberField
      path={path}
      symbol={name}
      label={label}
      hint={scalar ? hint : 'The mean of its diagonal. The slider scales the whole matrix.'}
      slider={WEIGHT_RANGE}
      value={levelOf(weight)}
      onChange={setLevel}
    />
  );
}

const PARTS = { error: 'weight on error', integral: 'on accumulated error' };

export interface WeightsProps {
  Q: StateWeight;
  R: Weight;
  /** The number of rows in R. */
  inputs: number;
  /** Whether Q weighs accumulated errors too, and so has twice as many rows. */
  integral: boolean;
}

/** Q's sliders, with the diagonals and full matrices of Q and R one level down. */
export function Weights(props: WeightsProps) {
  const { Q, integral } = props;
  const parts = Array.isArray(Q) || !integral ? undefined : typeof Q === 'number' ? { error: Q, integral: Q } : Q;
  return (
    <>
      {parts ? (
        <>
          {(['error', 'integral'] as const).map((part) => (
            <NumberField
              key={part}
              path={`controller.Q.${part}`}
              symbol="Q"
              label={PARTS[part]}
              slider={WEIGHT_RANGE}
              value={parts[part]}
              onChange={(value) =>
                update(`controller.Q.${part}`, (scenario) =>
                  withValue(scenario, 'controller.Q', { ...parts, [part]: value }),
                )
              }
            />
          ))}
          <FaultAt path="controller.Q" />
        </>
      ) : (
        <WeightSlider name="Q" label={PARTS.error} />
      )}
      <More title="Q and R as matrices">
        <Matrices {...props} />
      </More>
    </>
  );
}
