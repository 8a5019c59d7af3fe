import { expect, test } from 'vitest';
import { checkScenario, scriptFor } from './index.ts';

test('scriptFor fills in defaults, and says what it cannot write', () => {
  expect(scriptFor({ lab: 'tuning' }, 'python')).toEqual(scriptFor(checkScenario({ lab: 'tuning' }), 'python'));
  expect(() => scriptFor({ lab: 'query' }, 'python')).toThrow('not of the query lab');
  expect(() => scriptFor({ lab: 'tuning' }, 'matlab')).toThrow('python or octave');
});
