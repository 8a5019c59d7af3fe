import { KindField, NumberField } from '../../../../workbench/fields.tsx';
import type { ControllerSettings } from '../../scenario.ts';

/** The settings of the controllers without Q and R, less the one on the main slider. */
export default function Gains({ controller }: { controller: ControllerSettings }) {
  if (controller.kind === 'pi')
    return (
      <NumberField
        path="controller.kp"
        symbol="kp"
        label="proportional gain"
        slider={{ min: -0.5, max: 1, step: 0.005 }}
      />
    );
  if (controller.kind !== 'pole-placement') return null;
  const hint = 'You can also drag the poles on the Poles tab.';
  return (
    <>
      <KindField path="controller.poles" label="Poles" options={{ real: 'Two real', complex: 'A complex pair' }} />
      {controller.poles.kind === 'real' ? (
        <NumberField
          path="controller.poles.second"
          label="Second pole"
          hint={hint}
          slider={{ min: -1.2, max: 1.2, step: 0.01 }}
        />
      ) : (
        <NumberField
          path="controller.poles.im"
          label="Poles, imaginary part"
          hint={hint}
          slider={{ min: 0, max: 1.2, step: 0.01 }}
        />
      )}
    </>
  );
}
