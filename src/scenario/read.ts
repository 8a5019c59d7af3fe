import { FieldError } from '../core/field-error.ts';
import { parse } from '../core/schema.ts';
import { LAB_IDS, type LabId, type LabSpec, type Scenario } from '../labs/lab.ts';

/** The lab that an unchecked scenario belongs to. */
export function labOf(input: unknown): LabId {
  if (typeof input !== 'object' || input === null || Array.isArray(input))
    throw new FieldError('', 'A scenario must be a JSON object with "version" and "lab".');
  const { version, lab, format } = input as Partial<Scenario> & { format?: unknown };
  if (format === 'assignment') throw new FieldError('', 'This is an assignment, not a scenario. Open it under Learn.');
  if (typeof version === 'number' && version > 1)
    throw new FieldError('version', `${version} comes from a newer Balance Lab; this release reads version 1`);
  if (!lab || !LAB_IDS.includes(lab)) throw new FieldError('lab', `must be one of ${LAB_IDS.join(', ')}`);
  return lab;
}

/** Checks a stored scenario against its lab and fills in the defaults. Later versions will migrate here. */
export function readScenario<S extends Scenario>(spec: LabSpec<S>, input: unknown): S {
  labOf(input);
  // Editors use `$schema` to find the published schema.
  const { $schema, ...fields } = input as Record<string, unknown>;
  return parse(spec.schema, fields);
}
