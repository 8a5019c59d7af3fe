import { lazy } from 'react';
import type { LabView } from '../../../workbench/view.ts';
import { METHODS } from '../methods.ts';
import type { DiffusionResult } from '../run.ts';
import type { DiffusionScenario } from '../scenario.ts';
import { diffusionSpec } from '../spec.ts';
import { Controls, Knob } from './Controls.tsx';
import { Flow } from './Flow.tsx';
import { ProgressChart } from './load-charts.tsx';
import { Orders } from './Orders.tsx';
import { isLarge } from './scene.ts';
import { TradeOff } from './TradeOff.tsx';
import { verdict } from './verdict.ts';
import { describe, graphName, methodName } from './words.ts';
import './diffusion.css';

export const diffusionView: LabView<DiffusionScenario, DiffusionResult> = {
  spec: diffusionSpec,
  Controls,
  Knob,
  tabs: [
    { id: 'flow', label: 'Flow', Component: Flow },
    { id: 'node', label: 'One node', Component: lazy(() => import('./NodeTab.tsx')) },
    { id: 'overlay', label: 'Overlay', Component: lazy(() => import('./OverlayTab.tsx')) },
    { id: 'menus', label: 'Menus', Component: lazy(() => import('./Menus.tsx')) },
    { id: 'figures', label: 'Figures', Component: lazy(() => import('./Figures.tsx')) },
  ],
  Aside: (props) =>
    props.scenario.campus ? <Orders {...props} campus={props.scenario.campus} /> : <TradeOff {...props} />,
  verdict,
  headline: ['responseTime', 'throughput', 'messages', 'movement', 'imbalance', 'clustering', 'diameter', 'components'],
  rivals: (scenario) =>
    Object.values(METHODS).map(({ apply }) => ({ name: methodName(apply(scenario)), scenario: apply(scenario) })),
  thumbnailShows: 'Unfinished tasks, by round',
  Thumbnail: ({ title, result }) => <ProgressChart caption={title} result={result} height={6} />,
  isLarge,
  name: (scenario) => `${methodName(scenario)}, ${graphName(scenario)}`,
  describe,
};
