import { isEqual } from '../core/paths.ts';
import type { Metrics, Result } from '../labs/lab.ts';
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

/** Runs named scenarios on the pool: in full, or for their metrics alone if any is large or `whole` is false. */
export function useEntrants(named: Pin[], whole = true): [Entrant[], JobsState<unknown, unknown>] {
  const { liveJob = 'run', isLarge } = useView();
  const scenarios = named.map((pin) => pin.scenario);
  const full = whole && !scenarios.some((scenario) => isLarge?.(scenario));
  const runs = useJobs<Result>(liveJob, full ? scenarios : null);
  const measures = useJobs<Metrics>('measure', full ? null : scenarios);
  const sweep = full ? runs : measures;
  const entrants = named.map((pin, position) => {
    // A pin keeps its outcome when another is added or removed; a rival keeps its last one while the slider moves.
    const found = sweep.inputs.findIndex((input) => isEqual(input, pin.scenario));
    const index = found < 0 && sweep.inputs.length === named.length ? position : found;
    const result = runs.values[index];
    const scenario = (sweep.inputs[index] as Pin['scenario'] | undefined) ?? pin.scenario;
    return {
      name: pin.name,
      scenario,
      result,
      metrics: result?.metrics ?? measures.values[index],
      refusal: sweep.faults[index]?.reason,
    };
  });
  return [entrants, sweep];
}
