import { expect, test } from 'vitest';
import { finish } from '../../../core/job.ts';
import { frameAt } from '../frame.ts';
import { federationPresets, figure2 } from '../presets.ts';
import { simulate } from '../simulate.ts';
import { verdict } from './verdict.ts';
import { explainPlan } from './words.ts';

const run = (scenario) => ({ scenario, result: finish(simulate(scenario)) });
const short = (changes) => figure2({ duration: 2000, ...changes });

test.each([
  ['All 7 goals met', federationPresets.fig2.scenario],
  ['The crowd swings', federationPresets.swing.scenario],
  ['5 of 7 goals met', federationPresets.gradual.scenario],
  ['Overloaded', federationPresets.overload.scenario],
  ['Recovers', federationPresets.demonstration.scenario],
  ['Goal met', federationPresets.jitter.scenario],
  ['No queries', short({ rate: 0 })],
  ['100% of queries fail', short({ events: ['R1', 'S1'].map((server) => ({ kind: 'disable', server })) })],
])('the verdict can be "%s"', (headline, scenario) => {
  expect(verdict(run(scenario)).headline).toBe(headline);
});

function reasons(changes, serviceClass, cycle) {
  const { scenario, result } = run(short(changes));
  const { classes, queries } = frameAt(scenario, result, cycle);
  const { kept, dropped } = queries[0].ranking;
  const why = (costed) => explainPlan(scenario, classes[serviceClass], costed).why.replaceAll('\u00a0', ' ');
  return Object.fromEntries([...kept, ...dropped].map((costed) => [costed.plan.name, why(costed)]));
}

test('every plan is told why it was chosen or dropped', () => {
  expect(reasons({}, 3, 0)).toMatchObject({
    p9: 'Faster than needed: kept for tighter goals',
    p3: 'Takes turns with p6: within 20% of it',
    p6: 'Best match: the costliest within 15 s',
    p4: 'Too slow for 15 s',
    p7: 'Eliminated by p3: same servers',
  });
  expect(reasons({ controller: { band: 0.5 } }, 6, 0).p3).toBe('Shares a server with p4');
  expect(reasons({ events: [{ kind: 'disable', server: 'R1' }] }, 0, 1)).toMatchObject({
    p9: 'Dropped: R1 is down',
    p3: 'Cheapest: no plan is within 7 s',
  });
  expect(reasons({ rate: 0.01, events: [{ kind: 'load', server: 'R1', value: 15 }] }, 0, 5).p9).toMatch(
    /^Excluded: R1/,
  );
});
