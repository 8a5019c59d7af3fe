import { NumberField } from '../../../../workbench/fields.tsx';
import { MAX_DELAY, type TuningScenario } from '../../scenario.ts';
import Shares from './Shares.tsx';

export default function Plant({ scenario }: { scenario: TuningScenario }) {
  return (
    <>
      <NumberField
        path="plant.noise"
        label="Measurement noise"
        hint="Its standard deviation, as a share of the mean completion time (Eq. 5)."
        slider={{ min: 0, max: 0.5, step: 0.005 }}
      />
      <NumberField
        path="plant.delay"
        label="Measurement delay"
        unit="steps"
        slider={{ min: 0, max: MAX_DELAY, step: 1 }}
      />
      <NumberField
        path="plant.disturbance"
        label="Control disturbance"
        hint="Random error in the shares that really run, as a share of an even one (Eq. 6)."
        slider={{ min: 0, max: 0.5, step: 0.005 }}
      />
      <NumberField
        path="plant.movePrice"
        label="Price of moving work"
        hint="Time lost for each unit of work gained or given up (Eq. 1)."
        slider={{ min: 0, max: 50, step: 0.5 }}
      />
      {scenario.controller.kind !== 'none' && <Shares scenario={scenario} />}
    </>
  );
}
