import * as z from 'zod/mini';
import type { LabSpec } from '../labs/lab.ts';

/** The JSON Schema of a scenario file. Rules that span fields, such as a weight's size, are beyond it. */
export function scenarioJsonSchema(specs: LabSpec[]): object {
  const labs = specs.map(({ id, schema }) => {
    // Long lists of numbers are custom types, which describe themselves through zod's registry.
    const { $schema: _, properties, ...rest } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
    return [id, { ...rest, properties: { $schema: { type: 'string' }, ...properties } }] as const;
  });
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Balance Lab scenario, version 1',
    type: 'object',
    required: ['lab'],
    properties: { lab: { enum: labs.map(([id]) => id) } },
    // With if and then, an editor reports faults against the named lab alone.
    allOf: labs.map(([id]) => ({
      if: { required: ['lab'], properties: { lab: { const: id } } },
      // biome-ignore lint/suspicious/noThenProperty: a JSON Schema keyword
      then: { $ref: `#/$defs/${id}` },
    })),
    $defs: Object.fromEntries(labs),
  };
}
