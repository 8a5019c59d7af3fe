import { NumberField, SwitchField } from '../../../../workbench/fields.tsx';

export default function Switches() {
  return (
    <>
      <SwitchField
        path="controller.exactModel"
        label="Design on the exact model"
        hint="Counts the last machine too (Eq. 14), so with no delay the design poles are the real ones."
      />
      <SwitchField
        path="controller.smoothStart"
        label="Start without the kick"
        hint="Starts the accumulated error where it asks for the first shares, not for zero."
      />
      <SwitchField
        path="controller.antiWindup"
        label="Anti-windup"
        hint="After a clipped request, resets the accumulated error to ask for the shares that were applied."
      />
      <SwitchField
        path="controller.projection"
        label="Project in place of clipping"
        hint="Takes the nearest shares that sum to 1."
      />
      <SwitchField
        path="controller.frozenGain"
        label="Freeze the gain at the start"
        hint="Keeps the first K when the load changes."
      />
      <NumberField
        path="controller.deadBand"
        label="Dead band"
        hint="Moves only if some share would change this much. Section 5.2.1 uses 0.05."
        slider={{ min: 0, max: 0.2, step: 0.005 }}
      />
      <NumberField
        path="controller.settling"
        label="Settling period"
        unit="steps"
        hint="Decisions at the start that are not enforced."
        slider={{ min: 0, max: 30, step: 1 }}
      />
    </>
  );
}
