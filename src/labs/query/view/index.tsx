import { lazy } from 'react';
import type { LabView } from '../../../workbench/view.ts';
import { CONTENDER_NAMES } from '../policy-names.ts';
import type { QueryResult } from '../result.ts';
import { type QueryScenario, withController } from '../scenario.ts';
import { querySpec } from '../spec.ts';
import { Activity } from './Activity.tsx';
import { Controls, Knob } from './Controls.tsx';
import { Race } from './Race.tsx';
import { timeAxis } from './time.ts';
import { Watch } from './Watch.tsx';
import { describe, POLICY_KINDS, policyTitle, verdict } from './words.ts';
import './query.css';

export const queryView: LabView<QueryScenario, QueryResult> = {
  spec: querySpec,
  Controls,
  Knob,
  tabs: [
    { id: 'watch', label: 'Watch', Component: Watch },
    { id: 'experiments', label: 'Experiments', Component: lazy(() => import('./Experiments.tsx')) },
    { id: 'payback', label: 'Payback', Component: lazy(() => import('./Payback.tsx')) },
    { id: 'sweep', label: 'Sweep', Component: lazy(() => import('./Sweep.tsx')) },
  ],
  Aside: Race,
  verdict,
  headline: ['responseTime', 'improvement', 'moves', 'timeSuspended', 'tuplesMoved'],
  rivals: (scenario) =>
    POLICY_KINDS.map((kind) => withController(scenario, kind)).map((rival) => ({
      name: policyTitle(rival),
      scenario: rival,
    })),
  thumbnailShows: 'Who is working, waiting or moving state, by second',
  Thumbnail: ({ title, scenario, result }) => (
    <Activity
      result={result}
      time={timeAxis(Math.max(result.steps, result.baselineProgress.length))}
      title={CONTENDER_NAMES[scenario.controller.kind]}
      description={title}
      legend={[]}
      height={5}
      bare
    />
  ),
  isLarge: ({ machines, maxSteps }) => machines.length * maxSteps > 250_000,
  name: policyTitle,
  describe,
};
