import { lazy } from 'react';
import { spaced } from '../../../core/text/words.ts';
import { levelOf } from '../../../core/weight-edits.ts';
import { plural } from '../../../ui/format.ts';
import { describeLoad } from '../../../workbench/machines/shapes.ts';
import type { LabView, Verdict as ShownVerdict } from '../../../workbench/view.ts';
import { withController } from '../edit.ts';
import { VERDICTS, verdictText } from '../metrics-info.ts';
import type { Verdict, WatchedResult } from '../result.ts';
import { type ControllerKind, isLqr, type TuningScenario } from '../scenario.ts';
import { tuningSpec } from '../spec.ts';
import { Controls, Knob } from './Controls.tsx';
import { AllocationChart } from './charts.tsx';
import { CONTROLLERS, controllerTitle } from './controllers.ts';
import { Gain } from './Gain.tsx';
import { Response } from './Response.tsx';

const TONES: Record<Verdict, ShownVerdict['tone']> = {
  settles: 'good',
  converging: 'warn',
  rings: 'warn',
  tracking: 'warn',
  'limit-cycle': 'bad',
  starves: 'bad',
  unbalanced: 'bad',
};

const THUMBNAIL = { height: 6, bare: true };

function describe({ controller, machines, plant, steps, seed }: TuningScenario): string {
  const Q = isLqr(controller) ? controller.Q : undefined;
  const switched = Object.entries({ ...(controller.kind === 'lqr' && controller), ...plant })
    .filter(([name, value]) => value && !['kind', 'Q', 'R'].includes(name))
    .map(([name, value]) => `${spaced(name)}${value === true ? '' : ` ${value}`}`);
  const parts = [
    controllerTitle(controller),
    Q !== undefined &&
      (typeof Q === 'number' || Array.isArray(Q)
        ? `Q = ${levelOf(Q)}`
        : `Q = ${Q.error} on error, ${Q.integral} on its sum`),
    isLqr(controller) && (Array.isArray(Q) || Array.isArray(controller.R)) && 'matrices given by their mean diagonal',
    ...switched,
    machines.length > 6
      ? plural(machines.length, 'machine')
      : `loads ${machines.map(({ load }) => describeLoad(load)).join(', ')}`,
    `${plural(steps, 'step')}, seed ${seed}`,
  ];
  return parts.filter(Boolean).join('; ');
}

export const tuningView: LabView<TuningScenario, WatchedResult> = {
  spec: tuningSpec,
  liveJob: 'watch',
  Controls,
  Knob,
  tabs: [
    { id: 'response', label: 'Response', Component: Response },
    { id: 'machines', label: 'Machines', Component: lazy(() => import('./machines/MachinesTab.tsx')) },
    { id: 'step', label: 'One step', Component: lazy(() => import('./why/Inspector.tsx')) },
    { id: 'poles', label: 'Poles', Component: lazy(() => import('./why/Poles.tsx')) },
    { id: 'search', label: 'Find a tuning', Component: lazy(() => import('./search/Search.tsx')) },
    { id: 'figures', label: 'Figures', Component: lazy(() => import('./Figures.tsx')) },
  ],
  Aside: Gain,
  Exports: lazy(() => import('./Scripts.tsx')),
  verdict: ({ result: { metrics } }) => ({
    tone: TONES[metrics.verdict],
    headline: verdictText(metrics),
    // A short run may not show what the verdict has seen by letting the loop go on.
    detail:
      VERDICTS[metrics.verdict].meaning + (metrics.settlingTime === null ? ' Judged past the run’s end too.' : ''),
  }),
  headline: [
    'totalTime',
    'settlingTime',
    'overshoot',
    'timeBalanced',
    'workMoved',
    'steadyError',
    'cost',
    'stateCost',
    'inputCost',
  ],
  rivals: (scenario) =>
    (Object.keys(CONTROLLERS) as ControllerKind[]).map((kind) => {
      const rival = kind === scenario.controller.kind ? scenario : withController(scenario, kind);
      return { name: controllerTitle(rival.controller), scenario: rival };
    }),
  thumbnailShows: 'Each machine’s share, by step',
  Thumbnail: ({ title, scenario, result }) => (
    <AllocationChart
      result={result}
      title={CONTROLLERS[scenario.controller.kind].name}
      description={title}
      {...THUMBNAIL}
    />
  ),
  isLarge: ({ machines, steps }) => machines.length * steps > 250_000,
  name: ({ controller }) => controllerTitle(controller),
  describe,
};
