import { parse } from '../../core/schema.ts';
import type { Preset } from '../lab.ts';
import { type TuningInput, type TuningScenario, tuningSchema } from './scenario.ts';

type Fields = Omit<TuningInput, 'lab'>;

const scenario = (fields: Fields): TuningScenario => parse(tuningSchema, { lab: 'tuning', ...fields });
const constant = (...levels: number[]) => levels.map((level) => ({ load: { kind: 'constant' as const, level } }));
const square = (low: number, high: number) => ({ load: { kind: 'square' as const, low, high, hold: 5 } });
const poisson = (rate: number) => ({ load: { kind: 'poisson' as const, rate, jobLength: 3 } });

const assumedLoads = (loads: string): string =>
  `The paper's text gives no loads or start. We chose loads of ${loads} to fit its words, and start from even shares.`;

function fig4(panel: string, R: number, notice: string): Preset<TuningScenario> {
  return {
    title: `Fig. 4${panel}: two machines, R = ${R}`,
    notice,
    assumed: assumedLoads('2 and 3'),
    scenario: scenario({ machines: constant(2, 3), controller: { kind: 'lqr', R } }),
  };
}

function fig6(panel: string, R: number, notice: string): Preset<TuningScenario> {
  return {
    title: `Fig. 6${panel}: three machines, R = ${R}`,
    notice,
    assumed: assumedLoads('1, 3 and 5'),
    scenario: scenario({ machines: constant(1, 3, 5), controller: { kind: 'lqr', R } }),
  };
}

export const tuningPresets = {
  fig6c: fig6('c', 10, 'The completion times meet in 3 steps. Drag R down to make it ring, or up to slow it.'),
  fig3: {
    title: 'Fig. 3: normalized shares',
    notice: 'All the work jumps from one machine to the other for ever, whatever Q and R you try.',
    assumed: `${assumedLoads('2 and 3')} This model has no LQR gain, so we design on the errors that sum to zero.`,
    scenario: scenario({ machines: constant(2, 3), controller: { kind: 'lqr-normalized', R: 3 } }),
  },
  fig4a: fig4('a', 10, 'After the opening kick the shares creep to 0.6 and 0.4, settling in 5 steps.'),
  fig4b: fig4('b', 5, 'Halving R raises the gain: the shares settle in 3 steps, still with no overshoot.'),
  fig4c: fig4('c', 3, "The paper's best for two machines: balanced in 2 steps, because the real pole is near 0."),
  fig4d: fig4('d', 0.1, 'Too eager: each correction overshoots, so it rings and needs 6 steps.'),
  fig5: {
    title: 'Fig. 5: two machines, periodic load',
    notice: 'Each change of load costs two steps, so the machines are balanced for three steps in five.',
    assumed: assumedLoads('2 and 3 in turn, and 3,'),
    scenario: scenario({ steps: 40, machines: [square(2, 3), ...constant(3)], controller: { kind: 'lqr', R: 3 } }),
  },
  fig6b: fig6('b', 100, 'A large R is safe but slow: 14 steps to settle.'),
  fig6d: fig6('d', 3, 'The gain is now too high for the real loop: it rings, and takes 9 steps to settle.'),
  fig6e: fig6('e', 2, 'A real pole has passed -1, so the swings never die, though the design poles are stable.'),
  fig6f: fig6('f', 1, 'A limit cycle: requests are clipped, and on the marked steps the shares sum to more than 1.'),
  fig7: {
    title: 'Fig. 7: three machines, periodic load',
    notice: 'Each change of load pulls the completion times apart for just one step.',
    assumed: assumedLoads('1, 3, and 4 and 5 in turn'),
    scenario: scenario({ steps: 40, machines: [...constant(1, 3), square(4, 5)] }),
  },
  incremental: {
    title: 'Beyond the paper: incremental LQR',
    notice: 'The loads and R of Fig. 6f, but R prices each move: no kick, no ringing, and no work moved twice.',
    assumed: 'This controller is ours, not the paper’s.',
    scenario: scenario({ controller: { kind: 'lqr-incremental', R: 1 } }),
  },
  noiseAndDelay: {
    title: 'Beyond the paper: noise and delay',
    notice: 'Measurements one step old turn the best tuning of Fig. 6 into a limit cycle. Raise R to calm it.',
    assumed: 'The paper leaves noise and delay open. The noise here is normal, at 2% of the mean completion time.',
    scenario: scenario({ steps: 80, plant: { noise: 0.02, delay: 1 } }),
  },
  randomLoad: {
    title: 'Beyond the paper: random load',
    notice: 'Outside jobs come and go, so balance never lasts. R trades imbalance against work moved.',
    assumed: 'Jobs arrive at random on two of the four machines, and each runs for 30 steps.',
    scenario: scenario({
      steps: 200,
      machines: [poisson(1), poisson(0.5), ...constant(2, 3)],
      controller: { kind: 'lqr-incremental', R: 30 },
    }),
  },
  manyMachines: {
    title: 'Beyond the paper: 24 machines',
    notice: 'Designed on the exact model, 24 machines settle. Switch that off and the same weights fail.',
    assumed: 'Loads of 1 to 6, four times over.',
    scenario: scenario({
      steps: 60,
      machines: constant(...Array.from({ length: 24 }, (_, machine) => 1 + (machine % 6))),
      controller: { kind: 'lqr', R: 3, exactModel: true },
    }),
  },
} satisfies Record<string, Preset<TuningScenario>>;
