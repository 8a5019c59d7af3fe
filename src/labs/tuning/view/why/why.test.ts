import { expect, test } from 'vitest';
import { finish } from '../../../../core/job.ts';
import { inspect } from '../../inspect.ts';
import { poles } from '../../poles.ts';
import { constant, scenarioOf } from '../../testing.ts';
import { readPoles } from './pole-reading.ts';
import { workingOf } from './working.ts';

/** Works a line out as a student would, from the figures that it shows. */
function byHand(working) {
  const code = working
    .replaceAll('−', '-')
    .replaceAll('×', '*')
    .replace(/ from \d+ more/g, '');
  return new Function('min', 'max', `return ${code}`)(Math.min, Math.max);
}

const SWITCHES = ['exactModel', 'smoothStart', 'antiWindup', 'projection', 'frozenGain'];
const CONTROLLERS = [
  ...['lqr-normalized', 'pole-placement', 'pi', 'proportional', 'flux', 'none'].map((kind) => ({ kind })),
  { kind: 'lqr-incremental', R: 0.01 },
  { kind: 'lqr', R: 1 },
  { kind: 'lqr', deadBand: 0.05, settling: 3 },
  ...SWITCHES.map((name) => ({ kind: 'lqr', R: 1, [name]: true })),
];

test.each(CONTROLLERS)('the arithmetic of a step is right by hand under %j', (controller) => {
  for (const loads of [
    [1, 3],
    [1, 3, 5],
    [1, 2, 3, 4, 5, 6, 7, 8],
  ]) {
    for (const plant of [{}, { delay: 2, noise: 0.1, disturbance: 0.1 }]) {
      const scenario = scenarioOf({ machines: constant(...loads), controller, plant });
      for (let step = 0; step < 8; step++) {
        const [now, next] = [step, step + 1].map((step) => finish(inspect({ scenario, step })));
        for (const machine of loads.keys()) {
          for (const [name, text] of workingOf(now, machine, scenario)) {
            const [working, answer] = text.split(' = ');
            if (!answer) continue;
            const shown = byHand(answer.split(/[,;]/)[0]);
            expect(byHand(working), text).toBeCloseTo(shown, 1.7);
            if (name === 'Next sum of e') expect(shown, text).toBeCloseTo(next.accumulatedError[machine], 2);
          }
        }
      }
    }
  }
});

test.each([
  [{ controller: { kind: 'lqr', R: 1 } }, /outside the circle/],
  [{ controller: { kind: 'lqr-incremental', R: 1e8 } }, /slowest pole is at 0\.999\d/],
  [{ controller: { kind: 'pi', ki: 0 } }, /at 1, on the circle/],
  [{ controller: { kind: 'lqr-normalized' } }, /only the design model.*stuck at 1/],
  [{ controller: { kind: 'pole-placement' }, plant: { delay: 1 } }, /nothing of the delay/],
])('the poles of %j are read as %s', (fields, reading) => {
  const scenario = scenarioOf(fields);
  expect(readPoles(finish(poles({ scenario, step: 5 })), scenario).join(' ')).toMatch(reading);
});
