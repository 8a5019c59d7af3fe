import { isEqual } from '../core/paths.ts';
import type { Metrics, Result, Scenario } from '../labs/lab.ts';
import { MAX_PIN_NAME, MAX_PINS, type Pin } from '../scenario/link.ts';
import { type JobsState, useJobs } from './jobs.ts';
import { setPins, useView, useWorkbench } from './store.ts';

export function addPin({ name, scenario }: Pin): void {
  const { pins } = useWorkbench.getState().setup;
  if (pins.length < MAX_PINS) setPins([...pins, { name: name.slice(0, MAX_PIN_NAME), scenario }]);
}

/** A named scenario with as much of its outcome as has arrived. */
export interface Entrant extends Pin {
  metrics?: Metrics;
  result?: Result;
  refusal?: string;
}

/** The place of a scenario's outcome. A pin keeps its own when others come and go; a rival keeps its last one. */
function placeOf(scenario: Scenario, wanted: Scenario[], { inputs }: JobsState<Scenario, unknown>): number {
  const found = inputs.findIndex((input) => isEqual(input, scenario));
  return found < 0 && inputs.length === wanted.length ? wanted.indexOf(scenario) : found;
}

/** Runs named scenarios on the pool: in full, or for their metrics alone if they are large or `whole` is false. */
export function useEntrants(named: Pin[], whole = true): [Entrant[], JobsState<unknown, unknown>] {
  const { liveJob = 'run', isLarge } = useView();
  const scenarios = named.map((pin) => pin.scenario);
  const drawn = scenarios.filter((scenario) => whole && !isLarge?.(scenario));
  const measured = scenarios.filter((scenario) => !drawn.includes(scenario));
  const runs = useJobs<Result, Scenario>(liveJob, drawn);
  const measures = useJobs<Metrics, Scenario>('measure', measured);
  const entrants = named.map(({ name, scenario }) => {
    const [run, measure] = [placeOf(scenario, drawn, runs), placeOf(scenario, measured, measures)];
    const result = runs.values[run];
    return {
      name,
      scenario: runs.inputs[run] ?? scenario,
      result,
      metrics: result?.metrics ?? measures.values[measure],
      refusal: (runs.faults[run] ?? measures.faults[measure])?.reason,
    };
  });
  return [entrants, measured.length > 0 ? measures : runs];
}
