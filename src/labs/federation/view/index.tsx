import { type ComponentType, lazy } from 'react';
import type { LabView } from '../../../workbench/view.ts';
import { cycleCount } from '../limits.ts';
import type { FederationResult } from '../result.ts';
import { type FederationScenario, POLICIES } from '../scenario.ts';
import { federationSpec } from '../spec.ts';
import { Aside } from './Aside.tsx';
import { Controls, Knob } from './Controls.tsx';
import { Flows } from './Flows.tsx';
import type { FederationProps } from './moment.ts';
import { TrafficChart } from './traffic.tsx';
import { verdict } from './verdict.ts';
import { describeInput, POLICY_WORDS, policyTitle } from './words.ts';
import './federation.css';

/** A run that is still in its first cycle has nothing to draw. */
const oncePlayable = (Component: ComponentType<FederationProps>) => (props: FederationProps) =>
  props.result.time.length > 0 && <Component {...props} />;

export const federationView: LabView<FederationScenario, FederationResult> = {
  spec: federationSpec,
  Controls,
  Knob,
  tabs: [
    { id: 'flows', label: 'Flows', Component: oncePlayable(Flows) },
    { id: 'plans', label: 'Plans', Component: oncePlayable(lazy(() => import('./Plans.tsx'))) },
    { id: 'history', label: 'History', Component: oncePlayable(lazy(() => import('./History.tsx'))) },
    { id: 'gain', label: 'Loop gain', Component: lazy(() => import('./LoopGain.tsx')) },
    { id: 'setup', label: 'Setup', Component: lazy(() => import('./setup/Setup.tsx')) },
  ],
  Aside: oncePlayable(Aside),
  verdict,
  headline: ['goalsMet', 'meanResponse', 'moved', 'failedShare', 'overloaded', 'peakDemand'],
  rivals: (scenario) =>
    POLICIES.map((kind) => {
      const controller = { ...scenario.controller, kind };
      return { name: policyTitle(controller), scenario: { ...scenario, controller } };
    }),
  thumbnailShows: 'Each server’s share of the traffic, by second',
  Thumbnail: ({ title, scenario, result }) => (
    <TrafficChart
      scenario={scenario}
      result={result}
      title={POLICY_WORDS[scenario.controller.kind].name}
      description={`${title}: each server’s share of the traffic.`}
      height={6}
      bare
    />
  ),
  isLarge: (scenario) => cycleCount(scenario) * scenario.classes.length * scenario.servers.length > 300_000,
  name: ({ controller, rate }) => `${policyTitle(controller)}, rate ${rate}`,
  describe: (scenario) => `${policyTitle(scenario.controller)}; ${describeInput(scenario)}`,
};
