import { range } from 'd3-array';
import { finish } from '../src/core/job.ts';
import { type PollingFields, pollingScenario } from '../src/labs/polling/presets.ts';
import { measure, run as simulate } from '../src/labs/polling/run.ts';
import type { Row } from './report.ts';
import { medianTime } from './timing.ts';

function rerunTime(fields: PollingFields): number {
  const scenario = pollingScenario(fields);
  return medianTime(() => finish(simulate(scenario)));
}

/** Each call has a new seed, so it also makes the trace and counts the whole frontier. */
function firstRunTime(fields: PollingFields): number {
  let seed = 0;
  return medianTime(() => finish(simulate(pollingScenario({ ...fields, seed: ++seed }))), 900);
}

export async function run(): Promise<Row[]> {
  const opening = pollingScenario();
  let coherency = opening.coherency;
  const newCoherency = () => {
    coherency += 1e-6;
    return finish(simulate({ ...opening, coherency }));
  };
  const sweep = (['ttr', 'reciprocal'] as const).flatMap((input) =>
    range(-6, 6.1, 0.5).map((decade) =>
      pollingScenario({ controller: { kind: 'lqr', input, R: 10 ** decade }, identification: { window: 'fixed' } }),
    ),
  );
  const [tenth, million] = [1e5, 1e6].map((samples) => firstRunTime({ trace: { kind: 'walk', samples } }));

  return [
    { name: '10,000 s, metrics only', value: medianTime(() => finish(measure(opening))), unit: 'ms' },
    { name: '10,000 s, whole result', value: rerunTime({}), unit: 'ms' },
    { name: '10,000 s, volatility scheduler', value: rerunTime({ controller: { kind: 'volatility' } }), unit: 'ms' },
    { name: '10,000 s, LQR on a moving window', value: rerunTime({ controller: { kind: 'lqr' } }), unit: 'ms' },
    { name: '10,000 s, new c and frontier', value: medianTime(newCoherency), unit: 'ms' },
    { name: '10,000 s, new trace and frontier', value: firstRunTime({}), unit: 'ms' },
    {
      name: 'Figs 8 and 9, 50 values of R',
      value: medianTime(() => sweep.map((scenario) => finish(measure(scenario)))),
      unit: 'ms',
    },
    { name: '1,000,000 samples, new trace and frontier', value: million, unit: 'ms' },
    { name: 'Time per sample, 1,000,000 against 100,000', value: million / tenth / 10, unit: 'x', atMost: 1.5 },
  ];
}
