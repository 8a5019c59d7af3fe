import { sum } from 'd3-array';
import { finish } from '../src/core/job.ts';
import { tablesStudy } from '../src/labs/query/experiments/tables.ts';
import { runStudy } from '../src/labs/query/experiments/trial.ts';
import { queryLab } from '../src/labs/query/index.ts';
import { machinesWith, type QueryInput, queryScenario } from '../src/labs/query/scenario.ts';
import { longestTask, NO_LONG_TASK, timed, withSite } from './page/browser.ts';
import { peerGainTime } from './peer.ts';
import type { Row } from './report.ts';
import { medianTime, timeOnce } from './timing.ts';

/** Milliseconds a step of whole recorded runs, with their loads, baseline and bound, on every machine perturbed. */
function stepTime(machines: number, controller: QueryInput['controller']): number {
  const loads = machinesWith(machines, machines, { kind: 'poisson' });
  const scenarios = [1, 2, 3, 4, 5].map((seed) => queryScenario({ seed, machines: loads, controller }));
  const steps = () => sum(scenarios, (scenario) => finish(queryLab.run(scenario)).steps);
  return medianTime(steps, 600) / steps();
}

/** From a click on Experiment 6 in a page that has just loaded. */
function tablesInPage(): Promise<{ first: number; all: number; longest: number }> {
  return withSite((site) =>
    site.on('#/query', async (page) => {
      await page.getByRole('row', { name: /Clairvoyant \d/ }).waitFor();
      await page.evaluate(() => {
        location.hash = '#/query?tab=experiments&experiment=7';
      });
      await page.getByRole('row', { name: /^12 \d/ }).waitFor();
      const times = { first: 0, all: 0 };
      const shows = (selector: string) => page.waitForFunction((one) => document.querySelector(one), selector);
      const longest = await longestTask(page, async () => {
        const button = page.getByRole('button', { name: /^6\./ });
        times.first = await timed(() => button.click().then(() => shows('.query-even [data-loss]')));
        times.all = times.first + (await timed(() => shows('b[role=status]:not(:empty)')));
      });
      return { ...times, longest };
    }),
  );
}

export async function run(): Promise<Row[]> {
  const inNode = timeOnce(() => runStudy(tablesStudy(10)));
  const lqrStep = stepTime(6, { kind: 'lqr', R: 10 });
  const inPage = await tablesInPage();
  return [
    { name: 'Tables II and III at 10 seeds, Node on one core', value: inNode, unit: 'ms' },
    { name: '  in the page, over that', value: inPage.all / inNode, unit: 'x', atMost: 2 },
    { name: '  click to first row', value: inPage.first, unit: 'ms' },
    { name: '  longest main-thread task', value: inPage.longest, ...NO_LONG_TASK },
    { name: 'Step of Q1 under the LQR, all 6 machines perturbed', value: 1000 * lqrStep, unit: 'µs' },
    { name: '  python-control’s gain alone, over that', value: peerGainTime(6) / lqrStep, unit: 'x', atLeast: 50 },
    { name: '  64 machines', value: 1000 * stepTime(64, { kind: 'lqr' }), unit: 'µs' },
    { name: 'Step under payback, 6 machines', value: 1000 * stepTime(6, { kind: 'payback' }), unit: 'µs' },
    { name: '  64 machines', value: 1000 * stepTime(64, { kind: 'payback' }), unit: 'µs' },
  ];
}
