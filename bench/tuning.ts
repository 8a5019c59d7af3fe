import { runScenario } from 'balance-lab';
import { range } from 'd3-array';
import { finish } from '../src/core/job.ts';
import { createRandom } from '../src/core/random.ts';
import { parse } from '../src/core/schema.ts';
import { tuningPresets } from '../src/labs/tuning/presets.ts';
import { tuningSchema } from '../src/labs/tuning/scenario.ts';
import { measure, watch } from '../src/labs/tuning/simulate.ts';
import { peerGainTime } from './peer.ts';
import type { Row } from './report.ts';
import { medianTime } from './timing.ts';

const PAPER = { kind: 'lqr', Q: 1, R: 10 };

/** Every load is new at every step, and is drawn as the peer's are, so that no cache helps. */
function changingLoads(P: number, steps: number, controller: object = PAPER) {
  const random = createRandom(P, steps);
  const trace = () => ({ load: { kind: 'trace', values: range(steps).map(() => 1 + 4 * random()) } });
  return { lab: 'tuning' as const, steps, machines: range(P).map(trace), controller };
}

/** Milliseconds for a whole step: checking the scenario, the gain, the plant, the series and the metrics. */
function stepTime(P: number, steps: number, controller?: object): number {
  const scenario = changingLoads(P, steps, controller);
  return medianTime(() => runScenario(scenario)) / steps;
}

function againstPeer(P: number, steps: number, R: 'scalar' | 'full', atLeast: number): Row[] {
  const fullR = () => range(P - 1).map((i) => range(P - 1).map((j) => (i === j ? 11 : 1)));
  const ours = stepTime(P, steps, R === 'full' ? { ...PAPER, R: fullR() } : PAPER);
  const name = `${P} machines, ${R} R, ${steps} steps`;
  return [
    { name: `${name}: a whole step`, value: 1000 * ours, unit: 'µs' },
    { name: `${name}: the peer's gain alone over our step`, value: peerGainTime(P, R) / ours, unit: 'x', atLeast },
  ];
}

/** R from 1e-3 to 1e4, against the ratio in Q from 1e-2 to 1e2. */
function mapOfFig7(): Row[] {
  const cells = range(64 * 64).map((cell) => ({
    ...tuningPresets.fig7.scenario,
    controller: {
      kind: 'lqr',
      R: 10 ** (-3 + (7 * (cell % 64)) / 63),
      Q: { error: 10 ** (-2 + (4 * Math.floor(cell / 64)) / 63), integral: 1 },
    },
  }));
  const ours = medianTime(() => cells.map((cell) => finish(measure(parse(tuningSchema, cell)))));
  return [
    { name: '64 x 64 map of Fig. 7, one thread', value: ours, unit: 'ms' },
    { name: "The peer's 4,096 gains over that map", value: (4096 * peerGainTime(3)) / ours, unit: 'x', atLeast: 1 },
  ];
}

/** The power of P with which a step's time grows, from 128 to 1,024 machines. */
function growthInMachines(name: string, controller: (P: number) => object): Row[] {
  const [small, large] = [128, 1024].map((P) => stepTime(P, 200, controller(P)));
  return [
    { name: `${name}: a step of 1,024 machines`, value: 1000 * large, unit: 'µs' },
    { name: `${name}: growth in machines`, value: Math.log(large / small) / Math.log(8), unit: 'power', atMost: 2 },
  ];
}

function sliderRun(): Row {
  const scenario = changingLoads(12, 1000);
  const value = medianTime(() => finish(watch(parse(tuningSchema, scenario))));
  return { name: "The page's run of 12 machines x 1,000 steps", value, unit: 'ms' };
}

export async function run(): Promise<Row[]> {
  const perMachineQ = (P: number) => ({ ...PAPER, Q: range(2 * (P - 1)).map((i) => 1 + (i % 7)) });
  return [
    ...againstPeer(3, 1000, 'scalar', 150),
    ...againstPeer(3, 300, 'scalar', 150),
    ...againstPeer(12, 1000, 'scalar', 200),
    ...againstPeer(128, 200, 'scalar', 1000),
    ...againstPeer(12, 200, 'full', 5),
    ...againstPeer(32, 100, 'full', 5),
    ...mapOfFig7(),
    sliderRun(),
    {
      name: 'A step in a run of 100,000 over one in a run of 10,000',
      value: stepTime(3, 100_000) / stepTime(3, 10_000),
      unit: 'x',
      atMost: 1.5,
    },
    ...growthInMachines('lqr', () => PAPER),
    ...growthInMachines('lqr, exact model, Q by machine', (P) => ({ ...perMachineQ(P), exactModel: true })),
    ...growthInMachines('lqr-incremental', () => ({ kind: 'lqr-incremental' })),
  ];
}
