import { type CSSProperties, lazy } from 'react';
import { More, Section } from '../../../ui/controls/groups.tsx';
import { FaultAt, NumberCell, NumberField, SelectField, SwitchField } from '../../../workbench/fields.tsx';
import { MoreSettings } from '../../../workbench/MoreSettings.tsx';
import { namesOf } from '../../../workbench/methods.ts';
import { goalPathAt } from '../edit.ts';
import type { FederationScenario } from '../scenario.ts';
import { useNow, useOpeningMoment } from './moment.ts';
import { ServerConsole } from './ServerConsole.tsx';
import { POLICY_WORDS } from './words.ts';

const Events = lazy(() => import('./Events.tsx'));

const CALIBRATION_PATHS = ['cycle', 'smoothing', 'probes', 'probesPerCycle', 'errorPenalty'].map(
  (field) => `controller.${field}`,
);
const PROBE_WORDS = { calibrate: 'Calibrate too', availability: 'Up or down only', off: 'Off' };

/** The goals in force at the chosen moment. */
function Goals({ scenario }: { scenario: FederationScenario }) {
  const now = useNow(scenario);
  const longestName = Math.max(...scenario.classes.map(({ name }) => name.length));
  const paths = scenario.classes.map((_, index) => goalPathAt(scenario, index, now));
  return (
    <Section title="Goals" action={<span className="note">mean response, in seconds</span>}>
      <div className="federation-goals" style={{ '--name': `${longestName}ch` } as CSSProperties}>
        {scenario.classes.map(({ name }, index) => (
          <div key={name}>
            <span className="note">{name}</span>
            <NumberCell path={paths[index]} label={`Goal of ${name}`} />
          </div>
        ))}
      </div>
      {paths.map((path) => (
        <FaultAt key={path} path={path} />
      ))}
    </Section>
  );
}

function Controller({ scenario: { controller } }: { scenario: FederationScenario }) {
  return (
    <Section title="Controller">
      <SelectField
        path="controller.kind"
        label="Method"
        options={namesOf(POLICY_WORDS)}
        hint={POLICY_WORDS[controller.kind].sentence}
      />
      {controller.kind === 'gradual' && (
        <NumberField
          path="controller.gain"
          label="Gain: share moved a cycle"
          slider={{ min: 0.01, max: 1, step: 0.01 }}
        />
      )}
      <div>
        <MoreSettings
          title="Choosing plans"
          paths={['controller.band', 'controller.threshold', 'controller.excludeAbove']}
        >
          <NumberField
            path="controller.band"
            label="Round-robin band"
            hint="0.2 groups plans within 20%."
            slider={{ min: 0, max: 1, step: 0.01 }}
          />
          <NumberField
            path="controller.threshold"
            label="Workload threshold"
            hint="A query whose cost times its calls a cycle is under this takes the cheapest plan."
          />
          <NumberField path="controller.excludeAbove" label="Exclude factors above" />
        </MoreSettings>
        <MoreSettings title="Calibration and probes" paths={CALIBRATION_PATHS}>
          <NumberField path="controller.cycle" label="Cycle" unit="s" />
          <NumberField
            path="controller.smoothing"
            symbol="β"
            label="weight of newest cycle"
            slider={{ min: 0.01, max: 1, step: 0.01 }}
          />
          <SelectField path="controller.probes" label="Probes" options={PROBE_WORDS} />
          <NumberField path="controller.probesPerCycle" label="Probes a cycle" />
          <NumberField
            path="controller.errorPenalty"
            label="Error penalty"
            hint="Cost is multiplied by 1 + penalty × error rate."
            slider={{ min: 0, max: 50, step: 1 }}
          />
        </MoreSettings>
        <MoreSettings title="Placement advisor" paths={['advisor']}>
          <NumberField path="advisor.patience" label="Patience" unit="cycles" slider={{ min: 1, max: 10, step: 1 }} />
          <NumberField path="advisor.copyTime" label="Time to copy" unit="s" />
          <SwitchField path="advisor.automatic" label="Execute advice at once" />
        </MoreSettings>
      </div>
    </Section>
  );
}

export function Controls({ scenario }: { scenario: FederationScenario }) {
  return (
    <>
      <ServerConsole scenario={scenario}>
        <More title={`All events (${scenario.events.length})`}>
          <Events scenario={scenario} />
        </More>
      </ServerConsole>
      <Goals scenario={scenario} />
      <Controller scenario={scenario} />
      <Section title="Run">
        <NumberField path="duration" label="Length" unit="s" />
        <NumberField path="seed" label="Seed" />
        <MoreSettings title="Warm-up, noise and timeout" paths={['warmUp', 'noise', 'timeout']}>
          <NumberField path="warmUp" label="Warm-up share" hint="The metrics leave this part out." />
          <NumberField path="noise" label="Noise in work" hint="Standard deviation over mean." />
          <NumberField path="timeout" label="Timeout" unit="s" hint="How long a failure takes to show." />
        </MoreSettings>
      </Section>
    </>
  );
}

export function Knob({ scenario }: { scenario: FederationScenario }) {
  // Here because the knob is the one part that is on screen in every tab and mode.
  useOpeningMoment(scenario);
  return (
    <NumberField
      path="rate"
      label="Queries a second"
      hint="More traffic makes longer queues."
      slider={{ min: 0, max: 2.5, step: 0.01 }}
    />
  );
}
