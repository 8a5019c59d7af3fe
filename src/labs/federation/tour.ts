import type { FederationEvent, FederationInput } from './scenario.ts';

/** The source's three sites. It gives IRL's 5598 ms at load 2 and SVL's 520 ms at load 4; the rest is fitted. */
export const threeSites = {
  lab: 'federation',
  duration: 360,
  warmUp: 0,
  rate: 2,
  noise: 0.2,
  timeout: 1,
  servers: [
    { name: 'IRL', estimate: 5.5, work: 0.049, network: 5.5, load: 2 },
    { name: 'SVL', estimate: 0.487, work: 0.0154, network: 0.458 },
    { name: 'ARC', estimate: 0.07, work: 0.015, network: 0.055 },
  ],
  tables: [{ name: 'file', replicas: ['IRL'] }],
  queries: [{ name: 'select', fragments: [{ table: 'file' }] }],
  classes: [{ name: 'users', query: 'select', goal: 10 }],
  controller: { cycle: 5 },
  advisor: { copyTime: 10 },
} satisfies FederationInput;

export interface TourStep {
  title: string;
  /** What the presenter does. What follows from it is left to the run. */
  action: string;
  events: FederationEvent[];
  /** When to look at the outcome. */
  lookAt: number;
}

/** The source's demonstration. No step names a route, or a server to copy to. */
export const TOUR: TourStep[] = [
  {
    title: 'Far from the data',
    action: 'The only copy is at IRL, and the goal is a lax 10 s.',
    events: [],
    lookAt: 55,
  },
  {
    title: 'Ask for 500 ms',
    action: 'At 60 s the goal drops to 500 ms.',
    events: [{ kind: 'goal', at: 60, class: 'users', value: 0.5 }],
    lookAt: 85,
  },
  {
    title: 'Execute the advice',
    action: 'At 85 s we do whatever the advisor says.',
    events: [{ kind: 'execute-advice', at: 85 }],
    lookAt: 175,
  },
  {
    title: 'Load SVL',
    action: 'At 180 s SVL’s load rises to 4. At 215 s we execute any new advice.',
    events: [
      { kind: 'load', at: 180, server: 'SVL', value: 4 },
      { kind: 'execute-advice', at: 215 },
    ],
    lookAt: 235,
  },
  {
    title: 'Relax to 600 ms',
    action: 'At 240 s the goal rises to 600 ms.',
    events: [{ kind: 'goal', at: 240, class: 'users', value: 0.6 }],
    lookAt: 295,
  },
  {
    title: 'Disable SVL',
    action: 'At 300 s SVL goes down.',
    events: [{ kind: 'disable', at: 300, server: 'SVL' }],
    lookAt: 355,
  },
];

/** The events of the tour up to and including a step, counted from 0. */
export const tourEvents = (step: number): FederationEvent[] => TOUR.slice(0, step + 1).flatMap(({ events }) => events);
