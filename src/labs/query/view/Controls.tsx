import { Section } from '../../../ui/controls/groups.tsx';
import { KindField, NumberField, SelectField } from '../../../workbench/fields.tsx';
import { ImportTraces } from '../../../workbench/import/ImportTraces.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { type MachineRules, Machines } from '../../../workbench/machines/Machines.tsx';
import { namesOf } from '../../../workbench/methods.ts';
import { WeightSlider, Weights } from '../../../workbench/weights/Weights.tsx';
import { COST_NAMES } from '../cost-names.ts';
import { withMachines } from '../edit.ts';
import { CONTENDER_NAMES } from '../policy-names.ts';
import { type ControllerOf, MAX_MACHINES, MAX_QUERY_STEPS, type QueryScenario } from '../scenario.ts';
import { POLICY_KINDS, POLICY_SENTENCES, READINGS } from './words.ts';

const RULES: MachineRules<QueryScenario> = { max: MAX_MACHINES, withMachines };
const POLICY_OPTIONS = Object.fromEntries(POLICY_KINDS.map((kind) => [kind, CONTENDER_NAMES[kind]]));
const QUERY_OPTIONS: Record<QueryScenario['query'], string> = {
  Q1: 'Q1: one large join',
  Q2: 'Q2: one small join',
  Q3: 'Q3: two joins',
  Q4: 'Q4: three joins',
};

function Restraint() {
  return (
    <>
      <NumberField
        path="controller.gate"
        label="Gate"
        hint="No move in a step where a machine’s part of the load changes by more than this fraction."
      />
      <NumberField
        path="controller.deadBand"
        label="Dead band"
        hint="No move unless some share changes by this much."
      />
    </>
  );
}

function LqrSettings({ controller, machines }: { controller: ControllerOf<'lqr'>; machines: number }) {
  return (
    <>
      <NumberField
        path="controller.settling"
        label="Steps before the first move"
        slider={{ min: 0, max: 150, step: 1 }}
      />
      <SelectField
        wide
        path="controller.deadBandReading"
        label="The dead band compares with"
        options={namesOf(READINGS)}
        hint={READINGS[controller.deadBandReading].sentence}
      />
      <MoreSettings
        title="Q, the gate and the dead band"
        paths={['controller.Q', 'controller.gate', 'controller.deadBand']}
      >
        <Restraint />
        <Weights Q={controller.Q} R={controller.R} inputs={machines - 1} integral />
      </MoreSettings>
    </>
  );
}

export function Controls({ scenario: { machines, controller } }: { scenario: QueryScenario }) {
  return (
    <>
      <SelectField path="query" label="Query" options={QUERY_OPTIONS} />
      <Machines machines={machines} rules={RULES}>
        <ImportTraces
          as="loads"
          rules={RULES}
          maxColumns={MAX_MACHINES}
          maxSamples={MAX_QUERY_STEPS}
          toScenario={(loaded) => loaded}
        />
      </Machines>
      <Section title="Controller">
        <KindField path="controller" label="Method" options={POLICY_OPTIONS} hint={POLICY_SENTENCES[controller.kind]} />
        {controller.kind === 'lqr' ? (
          <LqrSettings controller={controller} machines={machines.length} />
        ) : (
          'gate' in controller && <Restraint />
        )}
      </Section>
      <Section title="Run">
        {controller.kind === 'lqr' && <NetworkSlider />}
        <NumberField path="hopEvery" label="Loads hop on every" unit="s" hint="To the next machine; 0 for never." />
        <div className="pair">
          <NumberField path="maxSteps" label="Step cap" />
          <NumberField path="seed" label="Seed" />
        </div>
        <MoreSettings title="Costs (Table I)" paths={['costs']}>
          {Object.entries(COST_NAMES).map(([name, label]) => (
            <NumberField key={name} path={`costs.${name}`} label={label} />
          ))}
        </MoreSettings>
      </Section>
    </>
  );
}

function NetworkSlider({ hint }: { hint?: string }) {
  return (
    <NumberField
      path="networkSlowdown"
      label="Network slowdown"
      hint={hint}
      slider={{ min: 0.1, max: 100, log: true }}
    />
  );
}

export function Knob({ scenario }: { scenario: QueryScenario }) {
  return scenario.controller.kind === 'lqr' ? (
    <WeightSlider name="R" label="weight on the shares" hint="Low is eager, high is cautious." />
  ) : (
    <NetworkSlider hint="A slower network makes each move dearer." />
  );
}
