import { lazy } from 'react';
import { parse } from '../../../core/schema.ts';
import { formatNumber, plural } from '../../../ui/format.ts';
import { changedSettings } from '../../../workbench/methods.ts';
import type { LabView } from '../../../workbench/view.ts';
import { CONTENDERS } from '../cases.ts';
import { controllerSchema, type SplitterScenario } from '../scenario.ts';
import type { SplitterResult } from '../simulate.ts';
import { splitterSpec } from '../spec.ts';
import { Balance } from './Balance.tsx';
import { Controls } from './Controls.tsx';
import { OutputChart } from './charts.tsx';
import { Knob } from './Knob.tsx';
import { policyTitle } from './policies.ts';
import { verdict } from './verdict.ts';
import { Workers } from './Workers.tsx';
import './splitter.css';

/** The chosen policy races with the user's settings, and the others with their defaults. */
function rivals(scenario: SplitterScenario) {
  const chosen = scenario.controller;
  const entries = Object.entries(CONTENDERS).map(([name, variant]) => {
    const settings = variant.kind === chosen.kind ? { ...chosen, ...variant } : variant;
    return { name, scenario: { ...scenario, controller: parse(controllerSchema, settings) } };
  });
  return chosen.kind === 'fixed' ? [{ name: policyTitle(chosen), scenario }, ...entries] : entries;
}

const FINE_SETTINGS = [
  ...['gain', 'threshold', 'growth', 'history', 'monotone', 'clusterCut', 'discountZeros', 'optimism'].map(
    (name) => `controller.${name}`,
  ),
  'service',
  'noise',
  'totalWeight',
];

function describe(scenario: SplitterScenario): string {
  const { controller, workers, loads, sendRate, sendBuffer, wake, mergeBuffer, period, seed } = scenario;
  const loadTexts = loads.map(
    ({ worker, slowdown, from, until }) =>
      `W${worker} ${slowdown} times slower from ${from} s${until === null ? '' : ` to ${until} s`}`,
  );
  return [
    policyTitle(controller),
    changedSettings(
      scenario,
      parse(splitterSpec.schema, { lab: 'splitter', controller: { kind: controller.kind } }),
      FINE_SETTINGS,
    ),
    `workers ${workers.map(({ count, speed }) => `${count} at ${formatNumber(speed)}/s`).join(', ')}`,
    ...(loads.length > 3 ? [plural(loads.length, 'load')] : loadTexts),
    `λ = ${formatNumber(sendRate)}/s, B = ${sendBuffer}, W = ${wake}, M = ${mergeBuffer}, T = ${period} s`,
    `seed ${seed}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export const splitterView: LabView<SplitterScenario, SplitterResult> = {
  spec: splitterSpec,
  Controls,
  Knob,
  tabs: [
    { id: 'balance', label: 'Balance', Component: Balance },
    { id: 'pipeline', label: 'Pipeline', Component: lazy(() => import('./Pipeline.tsx')) },
    { id: 'signals', label: 'Signals', Component: lazy(() => import('./Signals.tsx')) },
    { id: 'learning', label: 'Learning', Component: lazy(() => import('./Learning.tsx')) },
    { id: 'clusters', label: 'Clusters', Component: lazy(() => import('./Clusters.tsx')) },
  ],
  Aside: Workers,
  verdict,
  headline: [
    'overallEfficiency',
    'efficiency',
    'recoveryTime',
    'churn',
    'latency',
    'blockedSends',
    'rerouted',
    'leaderShare',
  ],
  rivals,
  thumbnailShows: 'Tuples merged a second, against capacity',
  Thumbnail: (run) => <OutputChart {...run} pins={[]} legend={[]} height={6} bare />,
  name: ({ controller }) => policyTitle(controller),
  describe,
};
