import { Section } from '../../../ui/controls/groups.tsx';
import { KindField, NumberField, SelectField, SwitchField } from '../../../workbench/fields.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { namesOf } from '../../../workbench/methods.ts';
import { update } from '../../../workbench/store.ts';
import type { Controller, SplitterScenario } from '../scenario.ts';
import { Groups, Loads } from './Inputs.tsx';
import { Wake } from './Knob.tsx';
import { POLICIES } from './policies.ts';

const STEP_PATHS = ['history', 'monotone', 'growth', 'clusterCut', 'discountZeros'].map((step) => `controller.${step}`);
const PLANT_PATHS = ['sendBuffer', 'wake', 'mergeBuffer', 'service', 'noise', 'period', 'totalWeight'];

function Settings({ controller }: { controller: Controller }) {
  switch (controller.kind) {
    case 'blocking-rate':
      return (
        <>
          <SwitchField path="controller.clustering" label="Cluster similar connections" />
          <MoreSettings title="Steps of the method" paths={STEP_PATHS}>
            <SwitchField path="controller.history" label="Keep a history" />
            <SwitchField path="controller.monotone" label="Make each curve monotone" />
            <NumberField path="controller.growth" label="Most growth in a period" />
            {controller.clustering && (
              <NumberField
                path="controller.clusterCut"
                label="Widest cluster"
                slider={{ min: 0, max: 3, step: 0.05 }}
              />
            )}
            <SwitchField
              path="controller.discountZeros"
              label="Discount zeros"
              hint="Not in the source: a quiet connection vouches only for the load it really carried."
            />
          </MoreSettings>
        </>
      );
    case 'congestion-index':
      return (
        <>
          <SelectField
            path="controller.form"
            label="Index"
            options={{ clipped: 'Clipped: 0 or 1', linear: 'Linear' }}
          />
          {controller.form === 'clipped' && (
            <NumberField path="controller.threshold" label="Congested above this rate" />
          )}
        </>
      );
    case 'wait-length':
      return <NumberField path="controller.growth" label="Growth if proved faster" />;
    default:
      return null;
  }
}

export function Controls({ scenario }: { scenario: SplitterScenario }) {
  const { controller, sendBuffer, service } = scenario;
  const resizeBuffer = (size: number) =>
    update<SplitterScenario>('sendBuffer', (current) => ({
      ...current,
      sendBuffer: size,
      wake: Math.min(current.wake, size),
    }));
  return (
    <>
      <Groups scenario={scenario} />
      <Loads scenario={scenario} />
      <Section title="Controller">
        <KindField
          path="controller"
          label="Method"
          options={namesOf(POLICIES)}
          hint={POLICIES[controller.kind].sentence}
        />
        <Settings controller={controller} />
      </Section>
      <Section title="Run">
        <NumberField path="duration" label="Length" unit="s" />
        <NumberField path="seed" label="Seed" />
        <MoreSettings title="Buffers, noise and period" paths={PLANT_PATHS}>
          <NumberField
            path="sendBuffer"
            symbol="B"
            label="send buffer"
            slider={{ min: 1, max: 1000, log: true, step: 1 }}
            patient
            onChange={resizeBuffer}
          />
          {controller.kind !== 'reroute' && <Wake sendBuffer={sendBuffer} />}
          <NumberField
            path="mergeBuffer"
            symbol="M"
            label="merge buffer"
            slider={{ min: 1, max: 10_000, log: true, step: 1 }}
          />
          <SelectField
            path="service"
            label="Service time"
            options={{ uniform: 'Uniform', exponential: 'Exponential' }}
          />
          {service === 'uniform' && <NumberField path="noise" label="Spread either side" slider={{ min: 0, max: 1 }} />}
          <NumberField path="period" symbol="T" label="period" unit="s" />
          <NumberField path="totalWeight" symbol="R" label="units of weight" />
        </MoreSettings>
      </Section>
    </>
  );
}
