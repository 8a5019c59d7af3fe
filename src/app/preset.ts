import { useState } from 'react';
import { isEqual } from '../core/paths.ts';
import type { Preset, Scenario } from '../labs/lab.ts';
import { useScenario, useView, useWorkbench } from '../workbench/store.ts';

export interface NearestPreset {
  name?: string;
  preset?: Preset<Scenario>;
  edited: boolean;
}

/** Undo brings back a scenario from before another preset was opened, so each remembers its own. */
const origins = new WeakMap<Scenario, string | undefined>();

/** The preset on screen, or the one that the scenario on screen was edited from. */
export function useNearestPreset(): NearestPreset {
  const { presets } = useView().spec;
  const scenario = useScenario();
  const openings = useWorkbench((state) => state.openings);
  const [last, setLast] = useState<{ name?: string; openings: number }>({ openings });
  const exact = Object.keys(presets).find((name) => isEqual(presets[name].scenario, scenario));
  if (!origins.has(scenario)) origins.set(scenario, exact ?? (last.openings === openings ? last.name : undefined));
  const name = origins.get(scenario);
  if (name !== last.name || openings !== last.openings) setLast({ name, openings });
  return { name, preset: name === undefined ? undefined : presets[name], edited: exact === undefined };
}
