import type * as z from 'zod/mini';
import { parse } from '../../core/schema.ts';
import type { Preset } from '../lab.ts';
import { type PollingScenario, pollingSchema } from './scenario.ts';

export type PollingFields = Omit<z.input<typeof pollingSchema>, 'lab'>;

export function pollingScenario(fields: PollingFields = {}): PollingScenario {
  return parse(pollingSchema, { lab: 'polling', ...fields });
}

const constantCap = { adaptive: false };
const fixedModel = { window: 'fixed' } as const;
/** The only reading of the paper's controller that keeps overhead near 4% at every c, as its Fig. 4 does. */
export const HAND_SET_POSITIONAL = { kind: 'proportional', form: 'positional', tuning: 'manual', K: 60 } as const;

/** Of seeds 1 to 16, the ones whose runs come closest to the means in docs/polling.md. */
const TYPICAL_STOCK_SEED = 14;
const TYPICAL_REGIME_SEED = 8;

const TRACE = 'The trace is generated to match Table 1.';
const INCREMENTAL = `${TRACE} The paper gives no control law; this one adds -K y to the TTR.`;
const POSITIONAL = `${TRACE} The paper's shape appears only with TTR = -K y and a hand-set K = 60.`;
const MAGNITUDE = `${TRACE} The paper gives no state or sign; u = |Kx| is our reconstruction.`;

export const pollingPresets = {
  fig7: {
    title: 'Fig. 7: adaptive TTRmax',
    tab: 'tracking',
    notice:
      'The paper reports 20% infidelity at 4.5% overhead, and its scheme does at least that well here. But a plain timer, the grey curve, does better still.',
    assumed: INCREMENTAL,
    scenario: pollingScenario({ seed: TYPICAL_STOCK_SEED }),
  },
  fig2: {
    title: 'Fig. 2: identification',
    tab: 'model',
    notice: 'Twenty short polls give the first model. See how loosely y follows the TTR.',
    assumed: INCREMENTAL,
    scenario: pollingScenario({ identification: fixedModel, cap: constantCap }),
  },
  fig3: {
    title: 'Fig. 3: a change of regime',
    tab: 'figures',
    notice: 'The source wakes at 1,000 s and the fixed model keeps asking for impossible TTRs. Try a moving window.',
    assumed: 'The moving window wins only when the source changes its ways, so this trace does.',
    scenario: pollingScenario({
      seed: TYPICAL_REGIME_SEED,
      trace: { kind: 'regime' },
      identification: fixedModel,
      cap: constantCap,
    }),
  },
  fig4: {
    title: 'Fig. 4: tight coherency',
    tab: 'figures',
    notice: 'Overhead stays near 4% whatever c is, so a tight c is paid for in infidelity.',
    assumed: POSITIONAL,
    scenario: pollingScenario({ coherency: 0.03, controller: HAND_SET_POSITIONAL, cap: constantCap }),
  },
  fig5: {
    title: 'Fig. 5: detuning',
    tab: 'figures',
    notice:
      'Detuning waits for ten limit violations in a row, which hardly ever come. Under Adaptive cap and detuning, try M = 2.',
    assumed: POSITIONAL,
    scenario: pollingScenario({
      coherency: 0.03,
      controller: { ...HAND_SET_POSITIONAL, detune: true },
      cap: constantCap,
    }),
  },
  fig6: {
    title: 'Fig. 6: constant TTRmax',
    tab: 'figures',
    notice:
      'A low cap buys fidelity with polls. The TTR mostly sits on the cap, so the controller has all but become a timer.',
    assumed: INCREMENTAL,
    scenario: pollingScenario({ seed: TYPICAL_STOCK_SEED, cap: { adaptive: false, max: 10 } }),
  },
  fig8: {
    title: 'Fig. 8: LQR on 1/TTR',
    tab: 'figures',
    notice:
      'Raise R: polling gets dearer, so overhead falls and infidelity rises. Watch the run slide along its curve.',
    assumed: MAGNITUDE,
    scenario: pollingScenario({ controller: { kind: 'lqr' }, identification: fixedModel, cap: constantCap }),
  },
  fig9: {
    title: 'Fig. 9: LQR on TTR',
    tab: 'figures',
    notice: 'Here R penalises waiting, so raising it polls more: the mirror image of Fig. 8.',
    assumed: MAGNITUDE,
    scenario: pollingScenario({
      controller: { kind: 'lqr', input: 'ttr', R: 0.001 },
      identification: fixedModel,
      cap: constantCap,
    }),
  },
  volatility: {
    title: 'Ours: volatility scheduler',
    tab: 'tracking',
    notice:
      "On Fig. 7's trace it waits less when the price is busy, and dips under the timers. Set clustering to 0 and it only ties.",
    assumed: TRACE,
    scenario: pollingScenario({ seed: TYPICAL_STOCK_SEED, controller: { kind: 'volatility' } }),
  },
  byHand: {
    title: 'Poll by hand',
    tab: 'tracking',
    notice: 'You are the controller: choose each wait, see what you missed, and try to beat the timer.',
    scenario: pollingScenario({
      trace: { kind: 'regime', samples: 900, before: 0.003, after: 0.015, at: 480 },
      controller: { kind: 'manual', intervals: [20, 20] },
    }),
  },
} satisfies Record<string, Preset<PollingScenario>>;
