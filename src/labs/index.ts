import { FieldError } from '../core/field-error.ts';
import { finish } from '../core/job.ts';
import { readRoute, readSetup, writeLink } from '../scenario/link.ts';
import { labOf, readScenario } from '../scenario/read.ts';
import { diffusionLab } from './diffusion/index.ts';
import { federationLab } from './federation/index.ts';
import type { Lab, LabId, Result, Scenario } from './lab.ts';
import { pollingLab } from './polling/index.ts';
import { queryLab } from './query/index.ts';
import { splitterLab } from './splitter/index.ts';
import { tuningLab } from './tuning/index.ts';
import { type Language, scriptFor as tuningScript } from './tuning/scripts/index.ts';

const typedLabs = {
  tuning: tuningLab,
  query: queryLab,
  splitter: splitterLab,
  polling: pollingLab,
  federation: federationLab,
  diffusion: diffusionLab,
};

export const labs: Record<LabId, Lab> = typedLabs;

type TypedLabs = typeof typedLabs;
export type ScenarioOf<Id extends keyof TypedLabs> = Parameters<TypedLabs[Id]['run']>[0];
export type ResultOf<Id extends keyof TypedLabs> = Parameters<TypedLabs[Id]['table']>[0];

/** Checks a scenario and fills in its defaults, or throws an error that names the field. */
export function checkScenario(input: unknown): Scenario {
  return readScenario(labs[labOf(input)], input);
}

export function runScenario<Id extends keyof TypedLabs>(input: { lab: Id; [field: string]: unknown }): ResultOf<Id>;
export function runScenario(input: unknown): Result;
export function runScenario(input: unknown): Result {
  const scenario = checkScenario(input);
  return finish(labs[scenario.lab].run(scenario));
}

/** `presets[lab][name]` is a scenario. They are copies, so a caller may change them. */
export const presets = Object.fromEntries(
  Object.values(labs).map(({ id, presets }) => [
    id,
    Object.fromEntries(Object.entries(presets).map(([name, { scenario }]) => [name, structuredClone(scenario)])),
  ]),
) as { [Id in keyof TypedLabs]: Record<string, ScenarioOf<Id>> };

/** The URL fragment that opens a scenario, `#` included. */
export function toLink(scenario: unknown): string {
  return writeLink({ scenario: checkScenario(scenario), pins: [] });
}

/** The scenario in a fragment or a whole URL. */
export function fromLink(link: string): Scenario {
  const { lab, params } = readRoute(link);
  return readSetup(labs[lab], params).scenario;
}

/** A script that redoes an LQR run of the tuning lab with that language's own Riccati solver. */
export function scriptFor(input: unknown, language: Language): { fileName: string; text: string } {
  const lab = labOf(input);
  if (lab !== 'tuning') throw new FieldError('lab', `scripts redo runs of the tuning lab, not of the ${lab} lab`);
  if (language !== 'python' && language !== 'octave') throw new Error('The language must be python or octave.');
  return tuningScript(readScenario(tuningLab, input), language);
}
