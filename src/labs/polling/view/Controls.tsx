import { Section } from '../../../ui/controls/groups.tsx';
import { Formula } from '../../../ui/Formula.tsx';
import { KindField, NumberField, SelectField, SwitchField } from '../../../workbench/fields.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { namesOf } from '../../../workbench/methods.ts';
import { type Controller, type ControllerOf, isCapped, isModelBased, type PollingScenario } from '../scenario.ts';
import formulas from './formulas.tex';
import { CapField } from './Knob.tsx';
import { METHODS } from './methods.ts';
import { SourceControls } from './SourceControls.tsx';

function Proportional({ form, tuning }: ControllerOf<'proportional'>) {
  return (
    <>
      <Formula mathml={formulas[form]} />
      <SelectField
        path="controller.form"
        label="Form"
        options={{ incremental: 'Incremental', positional: 'Positional' }}
        hint={form === 'incremental' && 'It sums y, so it is really integral action.'}
      />
      <SelectField
        path="controller.tuning"
        label="Gain"
        options={{ 'ziegler-nichols': 'Ziegler-Nichols', manual: 'Set by hand' }}
      />
      {tuning === 'manual' && (
        <NumberField path="controller.K" symbol="K" label="gain" slider={{ min: 0.1, max: 300, log: true }} />
      )}
    </>
  );
}

function Settings({ controller }: { controller: Controller }) {
  switch (controller.kind) {
    case 'proportional':
      return <Proportional {...controller} />;
    case 'lqr':
      return (
        <>
          <Formula mathml={formulas[controller.law]} />
          <SelectField path="controller.input" symbol="u" label="input" options={{ reciprocal: '1/TTR', ttr: 'TTR' }} />
          <SelectField
            path="controller.law"
            label="Law"
            options={{ magnitude: 'Magnitude', signed: 'Signed' }}
            hint="The paper gives no law. The magnitude is our reconstruction of its curves."
          />
        </>
      );
    case 'volatility':
      return (
        <>
          <Formula mathml={formulas.volatility} />
          <NumberField path="controller.exponent" label="Exponent" slider={{ min: 0, max: 1, step: 0.05 }} />
          <NumberField path="controller.memory" label="Memory" unit="samples" />
          <SwitchField path="controller.readsSkipped" label="Read the skipped values" />
        </>
      );
    default:
      return null;
  }
}

function Limits({ scenario }: { scenario: PollingScenario }) {
  const { controller, cap } = scenario;
  return (
    <MoreSettings
      paths={[
        'cap.adaptive',
        'cap.polls',
        'controller.detune',
        ...(controller.kind === 'proportional' ? [] : ['cap.max']),
      ]}
      title={controller.kind === 'proportional' ? 'Adaptive cap and detuning' : 'The cap on the TTR'}
    >
      {controller.kind !== 'proportional' && <CapField scenario={scenario} />}
      <SwitchField path="cap.adaptive" label="Adaptive cap" hint="Lowers TTRmax as recent infidelity rises." />
      {cap.adaptive && <NumberField path="cap.polls" symbol="P" label="polls looked back on" />}
      {controller.kind === 'proportional' && (
        <>
          <SwitchField path="controller.detune" label="Detune" hint="Cuts K when the TTR keeps hitting a limit." />
          {controller.detune && (
            <>
              <NumberField path="controller.detuneAfter" symbol="M" label="violations in a row" />
              <NumberField path="controller.detuneFactor" symbol="ρ" label="factor on K" />
            </>
          )}
        </>
      )}
    </MoreSettings>
  );
}

export function Controls({ scenario }: { scenario: PollingScenario }) {
  const { trace, controller, identification } = scenario;
  return (
    <>
      <SourceControls trace={trace} />
      <Section title="Controller">
        <KindField
          path="controller"
          label="Method"
          options={namesOf(METHODS)}
          hint={METHODS[controller.kind].sentence}
        />
        <Settings controller={controller} />
        {isModelBased(controller) && (
          <>
            <SelectField
              path="identification.window"
              label="Model"
              options={{ moving: 'Moving window', fixed: 'Fitted once' }}
            />
            <MoreSettings
              title="Identification"
              paths={['identification.input', 'identification.polls', 'identification.windowPolls']}
            >
              <SelectField
                path="identification.input"
                label="Probes"
                options={{ random: 'Random, 1 to 5', cyclic: 'Cycle 1 to 5' }}
              />
              <NumberField path="identification.polls" label="Polls for the first fit" />
              {identification.window === 'moving' && (
                <NumberField path="identification.windowPolls" label="Polls for each refit" />
              )}
            </MoreSettings>
          </>
        )}
        {isCapped(controller) && <Limits scenario={scenario} />}
      </Section>
      <Section title="Run">
        <NumberField path="seed" label="Seed" />
      </Section>
    </>
  );
}
