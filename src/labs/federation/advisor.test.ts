import { range } from 'd3-array';
import { expect, test } from 'vitest';
import { finish } from '../../core/job.ts';
import { Advisor } from './advisor.ts';
import { figure2 } from './presets.ts';
import { simulate } from './simulate.ts';

/** Trouble in which a copy on server i would cost costs[i], and one on server `best` is proposed. */
const trouble = (best, costs) => ({
  budget: 10,
  propose: () => ({
    copies: [{ table: 0, server: best }],
    considered: costs.map((cost, server) => ({ table: 0, server, cost })),
    atPlanLimit: false,
  }),
});

test('advice is replaced when it stops meeting the goal, not when another server matches better', () => {
  const advisor = new Advisor(1, 1);
  advisor.review(0, 1, trouble(0, [9, 8]));
  advisor.review(0, 2, trouble(1, [8, 9]));
  advisor.review(0, 3, trouble(1, [11, 9]));
  expect(advisor.history).toMatchObject([
    { at: 1, until: 3, copies: [{ server: 0 }] },
    { at: 3, until: null, copies: [{ server: 1 }] },
  ]);
});

test('noise among alike servers draws one piece of advice', () => {
  const scenario = figure2({
    rate: 0.01,
    servers: range(6).map((index) => ({ name: `S${index}`, work: index === 0 ? 30 : 2 })),
    tables: [{ name: 'orders', replicas: ['S0'] }],
    queries: [{ name: 'Q1', fragments: [{ table: 'orders' }] }],
    classes: [{ name: 'users', query: 'Q1' }],
  });
  expect(finish(simulate(scenario)).metrics.adviceGiven).toBe(1);
});

test('advice that keeps coming and going is refused at 200,000 costed copies', () => {
  const advisor = new Advisor(1, 1);
  const comeAndGo = (now) => {
    advisor.review(0, now, trouble(0, Array(49).fill(9)));
    advisor.review(0, now);
  };
  range(4000).forEach(comeAndGo);
  expect(() => comeAndGo(4000)).toThrow('advisor.patience: lets the advice change too often to keep (4,001 times)');
});
