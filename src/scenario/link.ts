import * as z from 'zod/mini';
import { parse } from '../core/schema.ts';
import { LAB_IDS, type LabId, type LabSpec, type Scenario } from '../labs/lab.ts';
import { pack, unpack } from './pack.ts';
import { readScenario } from './read.ts';

// A link's fragment is `#/<lab>?s=<scenario>&pins=<pinned runs>&<other parameters>`.

export const MAX_PINS = 6;
export const MAX_PIN_NAME = 60;

export interface Pin<S = Scenario> {
  name: string;
  scenario: S;
}

/** What undo restores and a link carries. */
export interface Setup<S = Scenario> {
  scenario: S;
  pins: Pin<S>[];
}

/** The rest of a link: the open tab, a lesson, embed mode. */
export type Params = Record<string, string>;

export interface Route {
  lab: LabId;
  params: Params;
}

export function writeRoute({ lab, params }: Route): string {
  const query = new URLSearchParams(params).toString();
  return `#/${lab}${query && `?${query}`}`;
}

/** From a fragment or a whole URL. Mail programs wrap long lines, and course pages escape ampersands. */
export function readRoute(link: string): Route {
  const fragment = link.slice(link.indexOf('#') + 1).replace(/\s|amp;/g, '');
  const [path, query] = fragment.split('?', 2);
  const name = path.replaceAll('/', '').toLowerCase() || 'tuning';
  const lab = LAB_IDS.find((id) => id === name);
  if (!lab) throw new Error(`This link is cut short or names no lab. The labs are ${LAB_IDS.join(', ')}.`);
  return { lab, params: Object.fromEntries(new URLSearchParams(query)) };
}

export function writeLink({ scenario, pins }: Setup, params: Params = {}): string {
  const pinned = pins.length > 0 && { pins: pack(pins) };
  // The scenario goes last, so that a cut anywhere fails its checksum.
  return writeRoute({ lab: scenario.lab, params: { ...params, ...pinned, s: pack(scenario) } });
}

const pinsSchema = z.object({
  pins: z
    .array(z.strictObject({ name: z.string().check(z.maxLength(MAX_PIN_NAME)), scenario: z.unknown() }))
    .check(z.maxLength(MAX_PINS)),
});

export function readSetup<S extends Scenario>(spec: LabSpec<S>, params: Params): Setup<S> {
  if (params.s === undefined) throw new Error('This link holds no scenario. It may have been cut short.');
  const scenario = readScenario(spec, unpack(params.s));
  const { pins } = parse(pinsSchema, { pins: params.pins === undefined ? [] : unpack(params.pins) });
  return { scenario, pins: pins.map((pin) => ({ name: pin.name, scenario: readScenario(spec, pin.scenario) })) };
}
