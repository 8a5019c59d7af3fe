import { useState } from 'react';
import { isEqual } from '../core/paths.ts';
import type { Preset, Scenario } from '../labs/lab.ts';
import { useScenario, useView, useWorkbench } from '../workbench/store.ts';

export interface NearestPreset {
  name?: string;
  preset?: Preset<Scenario>;
  edited: boolean;
}

/** The preset on screen, or the one that the scenario on screen was edited from. */
export function useNearestPreset(): NearestPreset {
  const { presets } = useView().spec;
  const scenario = useScenario();
  const openings = useWorkbench((state) => state.openings);
  const [origin, setOrigin] = useState<{ name?: string; openings: number }>({ openings });
  const exact = Object.keys(presets).find((name) => isEqual(presets[name].scenario, scenario));
  const name = exact ?? (origin.openings === openings ? origin.name : undefined);
  if (name !== origin.name || openings !== origin.openings) setOrigin({ name, openings });
  return { name, preset: name === undefined ? undefined : presets[name], edited: exact === undefined };
}
