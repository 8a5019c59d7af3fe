import type * as z from 'zod/mini';
import { parse } from '../../core/schema.ts';
import type { Preset } from '../lab.ts';
import { type PollingScenario, pollingSchema } from './scenario.ts';

export function pollingScenario(fields: Omit<z.input<typeof pollingSchema>, 'lab'> = {}): PollingScenario {
  return parse(pollingSchema, { lab: 'polling', ...fields });
}

export const pollingPresets = {
  fig7: { title: 'x', notice: 'x', scenario: pollingScenario() },
} satisfies Record<string, Preset<PollingScenario>>;
