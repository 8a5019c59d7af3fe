import { expect, test } from 'vitest';
import { queryScenario } from '../scenario.ts';
import { parametersOf, sweepSeries } from './sweep.ts';

const LOAD_NAMES = { poisson: { rate: 'Jobs/s', stop: 'Until' }, constant: { level: 'Load' } };
const scenario = queryScenario({ controller: { kind: 'lqr', R: [1, 3] } });
const parameters = parametersOf(scenario, LOAD_NAMES);
const sweep = (id, values) =>
  sweepSeries(
    parameters.find((parameter) => parameter.id === id),
    values,
  ).points.map((point) => point.scenario);

test.each(parameters.map((parameter) => [parameter.id, parameter.suggested]))(
  'the values suggested for %s are valid and give different scenarios',
  (id, suggested) => {
    expect(new Set(sweep(id, suggested).map((one) => JSON.stringify(one))).size).toBe(suggested.length);
  },
);

test('a sweep keeps the proportions of R, and fits it to the machines', () => {
  expect(sweep('controller.R', [4])[0].controller.R).toEqual([2, 6]);
  expect(sweep('machines', [2, 4]).map(({ controller }) => controller.R)).toEqual([[1], [1, 3, 2]]);
});

test.each([
  ['machines', [1e9], 'not a whole number from 2 to 64'],
  ['perturbed', [1.5], 'not a whole number from 0 to 3'],
  ['networkSlowdown', [0], 'networkSlowdown: must be at least'],
  ['networkSlowdown', [], 'give from 1 to 12 values'],
])('%s over %o is refused', (id, values, message) => {
  expect(() => sweep(id, values)).toThrow(message);
});
