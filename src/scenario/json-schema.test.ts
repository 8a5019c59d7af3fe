import { Ajv2020 } from 'ajv/dist/2020.js';
import { expect, test } from 'vitest';
import { checkScenario, labs, presets } from '../labs/index.ts';
import { scenarioJsonSchema } from './json-schema.ts';

const schema = JSON.parse(JSON.stringify(scenarioJsonSchema(Object.values(labs))));
const isValid = new Ajv2020({ strict: true, allowUnionTypes: true }).compile(schema);

test.each(Object.keys(labs))('every %s preset is valid, and so is the bare name of the lab', (lab) => {
  for (const scenario of [{ lab, $schema: './scenario.schema.json' }, ...Object.values(presets[lab])]) {
    isValid(scenario);
    expect(isValid.errors).toBeNull();
  }
});

const withLoad = (load) => ({ lab: 'tuning', machines: [{}, { load }] });

test.each([
  [true, withLoad({ kind: 'trace', values: [3, 3.5] })],
  [true, { lab: 'tuning', controller: { kind: 'lqr', Q: { error: 2 }, R: [1, 2] } }],
  [false, {}],
  [false, { lab: 'chemistry' }],
  [false, { lab: 'tuning', version: 2 }],
  [false, { lab: 'tuning', step: 30 }],
  [false, { lab: 'tuning', steps: 0.5 }],
  [false, { lab: 'polling', machines: [] }],
  [false, withLoad({ kind: 'trace', values: [] })],
  [false, withLoad({ kind: 'trace', values: [1, 0] })],
  [false, withLoad({ kind: 'trace', values: ['1'] })],
])('the schema and the lab agree on %s for %j', (valid, scenario) => {
  expect(isValid(scenario)).toBe(valid);
  if (valid) checkScenario(scenario);
  else expect(() => checkScenario(scenario)).toThrow();
});
