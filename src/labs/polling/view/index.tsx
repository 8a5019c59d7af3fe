import { lazy } from 'react';
import type { LabView } from '../../../workbench/view.ts';
import type { PollingResult } from '../result.ts';
import { type PollingScenario, sampleCount } from '../scenario.ts';
import { pollingSpec } from '../spec.ts';
import { Controls } from './Controls.tsx';
import { Knob } from './Knob.tsx';
import { describe, methodTitle, rivals } from './methods.ts';
import { PollInspector } from './PollInspector.tsx';
import { Tracking } from './Tracking.tsx';
import { TtrChart } from './TtrChart.tsx';
import { verdict } from './verdict.ts';
import './polling.css';

export const pollingView: LabView<PollingScenario, PollingResult> = {
  spec: pollingSpec,
  Controls,
  Knob,
  tabs: [
    { id: 'tracking', label: 'Tracking', Component: Tracking },
    { id: 'frontier', label: 'Frontier', Component: lazy(() => import('./Frontier.tsx')) },
    { id: 'model', label: 'Model', Component: lazy(() => import('./Model.tsx')) },
    { id: 'figures', label: 'Figures', Component: lazy(() => import('./figures/Figures.tsx')) },
  ],
  Aside: PollInspector,
  verdict,
  headline: ['timerRatio', 'infidelity', 'overhead', 'limitViolations', 'polls', 'clairvoyantOverhead'],
  rivals,
  thumbnailShows: 'The wait between polls, and its cap',
  Thumbnail: ({ title, ...run }) => (
    <TtrChart {...run} pins={[]} title={title} y={{ min: 0, max: run.scenario.cap.max }} height={6} bare />
  ),
  isLarge: ({ trace }) => sampleCount(trace) > 200_000,
  name: methodTitle,
  describe,
};
