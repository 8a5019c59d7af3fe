import { deviation, mean, median, pairs, range, sum, transpose } from 'd3-array';
import { describe, expect, test, vi } from 'vitest';
import { metricsOf, rounded, SEEDS, schedulerAt, study, summarize } from './fixtures/study.ts';
import { HAND_SET_POSITIONAL } from './presets.ts';

// Each test asserts the claim or its failure. Its snapshot holds the figures that docs/polling.md quotes.

const constantCap = { cap: { adaptive: false } };
const fixedModel = { ...constantCap, identification: { window: 'fixed' } };
const positional = { ...constantCap, controller: HAND_SET_POSITIONAL };
const rises = (values) => pairs(values).every(([before, after]) => after > before);
const texts = (studies) => studies.map(({ text }) => text);

vi.setConfig({ testTimeout: 30_000 });

describe("the paper's claims that hold", () => {
  test('the full scheme reaches an infidelity of 0.2 at an overhead of 0.045', () => {
    const full = study({});
    expect(full.infidelity).toBeLessThan(0.2);
    expect(full.overhead).toBeLessThan(0.045);
    expect(full.text).toMatchInlineSnapshot(`"0.166 / 0.040 (1.13)"`);
  });

  test('a lower cap trades overhead for fidelity, and slower stocks are easier', () => {
    const caps = [2, 5, 10, 20, 40, 60].map((max) => study({ cap: { adaptive: false, max } }));
    expect(rises(caps.map(({ infidelity }) => infidelity))).toBe(true);
    expect(rises(caps.map(({ overhead }) => -overhead))).toBe(true);
    const stocks = ['LU', 'CSCO', 'IBM'].map((stock) => study({ ...constantCap, trace: { kind: 'stock', stock } }));
    expect(rises(stocks.map(({ infidelity }) => infidelity))).toBe(true);
    expect(texts([...caps, ...stocks])).toMatchInlineSnapshot(`
      [
        "0.006 / 0.504 (0.96)",
        "0.026 / 0.208 (0.98)",
        "0.055 / 0.111 (1.00)",
        "0.097 / 0.066 (1.03)",
        "0.145 / 0.045 (1.09)",
        "0.171 / 0.039 (1.15)",
        "0.000 / 0.023 (36.17)",
        "0.059 / 0.021 (1.11)",
        "0.171 / 0.039 (1.15)",
      ]
    `);
  });

  test('short identification saves polls', () => {
    const [short, long] = [20, 500].map((polls) => study({ ...constantCap, identification: { polls } }));
    expect(short.overhead).toBeLessThan(0.6 * long.overhead);
    expect(texts([short, long])).toMatchInlineSnapshot(`
      [
        "0.171 / 0.039 (1.15)",
        "0.152 / 0.082 (2.02)",
      ]
    `);
  });

  test('the two LQR inputs respond to R in opposite directions, and 1/TTR over a wider range, but not four times as wide', () => {
    const decades = range(-6, 6.1, 0.25);
    const sweep = (input) =>
      SEEDS.slice(0, 20).map((seed) =>
        decades.map(
          (decade) => metricsOf({ ...fixedModel, seed, controller: { kind: 'lqr', input, R: 10 ** decade } }).overhead,
        ),
      );
    /** The decades of R in which log overhead is between 5% and 95% of its swing. */
    const width = (curve) => {
      const shares = curve.map((overhead) => Math.log(overhead / curve[0]) / Math.log(curve.at(-1) / curve[0]));
      return shares.filter((share) => share > 0.05 && share < 0.95).length / 4;
    };
    const ends = (curves) => [0, -1].map((end) => rounded(median(curves, (curve) => curve.at(end))));
    const [ttr, reciprocal] = [sweep('ttr'), sweep('reciprocal')];
    expect(ends(ttr)[1]).toBeGreaterThan(2 * ends(ttr)[0]);
    expect(ends(reciprocal)[1]).toBeLessThan(ends(reciprocal)[0] / 10);
    const widths = [median(ttr, width), median(reciprocal, width)];
    expect(widths[1]).toBeGreaterThan(widths[0]);
    expect(widths[1]).toBeLessThan(4 * widths[0]);
    const wider = sum(reciprocal, (curve, run) => width(curve) > width(ttr[run]));
    expect({ ttr: ends(ttr), reciprocal: ends(reciprocal), widths, wider }).toMatchInlineSnapshot(`
      {
        "reciprocal": [
          0.406,
          0.019,
        ],
        "ttr": [
          0.466,
          0.996,
        ],
        "wider": 15,
        "widths": [
          1.125,
          2.25,
        ],
      }
    `);
  });
});

describe('claims that hold only in part', () => {
  test('overhead stays near 4% at any c only under the positional law with a hand-set gain', () => {
    const byC = [0.01, 0.03, 0.05, 0.1, 0.2].map((coherency) => study({ ...positional, coherency }));
    for (const { overhead } of byC) expect(Math.abs(overhead - 0.04)).toBeLessThan(0.02);
    expect(rises(byC.map(({ infidelity }) => -infidelity))).toBe(true);
    expect(byC[0].limitViolations).toBeCloseTo(0.5, 1);
    const incremental = study({ ...constantCap, coherency: 0.01 });
    const zieglerNichols = study({ ...constantCap, controller: { kind: 'proportional', form: 'positional' } });
    expect(Math.min(incremental.overhead, zieglerNichols.overhead)).toBeGreaterThan(0.15);
    expect(texts([...byC, incremental, zieglerNichols])).toMatchInlineSnapshot(`
      [
        "0.641 / 0.038 (1.23)",
        "0.381 / 0.036 (1.36)",
        "0.237 / 0.034 (1.42)",
        "0.085 / 0.030 (1.45)",
        "0.016 / 0.025 (1.34)",
        "0.186 / 0.270 (1.30)",
        "0.033 / 0.453 (1.94)",
      ]
    `);
  });

  test('a moving window cuts limit violations only after a change of regime', () => {
    const violations = (trace) =>
      [fixedModel, constantCap].map((fields) => rounded(study({ ...fields, trace }).limitViolations));
    const [stock, regime] = [violations({ kind: 'stock' }), violations({ kind: 'regime' })];
    expect(stock[1]).toBeGreaterThan(0.8 * stock[0]);
    expect(regime[1]).toBeLessThan(0.6 * regime[0]);
    expect({ stock, regime }).toMatchInlineSnapshot(`
      {
        "regime": [
          0.354,
          0.141,
        ],
        "stock": [
          0.171,
          0.18,
        ],
      }
    `);
  });

  test('the adaptive cap cuts infidelity, but pays in polls, and P hardly matters', () => {
    const [constant, adaptive] = [false, true].map((adaptive) =>
      study({ ...positional, coherency: 0.03, cap: { adaptive } }),
    );
    expect(adaptive.infidelity).toBeLessThan(0.9 * constant.infidelity);
    expect(adaptive.overhead).toBeGreaterThan(1.2 * constant.overhead);
    const byP = [10, 50, 200].map((polls) => study({ cap: { polls } }));
    for (const { infidelity } of byP) expect(Math.abs(infidelity - byP[1].infidelity)).toBeLessThan(0.01);
    expect(texts([constant, adaptive, ...byP])).toMatchInlineSnapshot(`
      [
        "0.381 / 0.036 (1.36)",
        "0.319 / 0.049 (1.37)",
        "0.165 / 0.040 (1.12)",
        "0.166 / 0.040 (1.13)",
        "0.168 / 0.040 (1.14)",
      ]
    `);
  });
});

describe('claims that do not reproduce', () => {
  test('a constant cap does as well as the adaptive one, not twice as badly', () => {
    const adaptive = study({});
    const constant = study({ cap: { adaptive: false, max: 50 } });
    expect(constant.infidelity).toBeLessThan(adaptive.infidelity + 0.005);
    expect(constant.overhead).toBeLessThan(1.1 * adaptive.overhead);
    expect(constant.text).toMatchInlineSnapshot(`"0.164 / 0.041 (1.13)"`);
  });

  test('random input identifies no better than the cycle', () => {
    const isFirstFitUsable = (seed, input) =>
      metricsOf({ seed, identification: { input, window: 'fixed' } }).fitsRejected === 0;
    const outcomes = range(1, 101).map((seed) => ['random', 'cyclic'].map((input) => isFirstFitUsable(seed, input)));
    const usable = transpose(outcomes).map((flags) => sum(flags));
    expect(usable[0]).toBeLessThan(usable[1] + 10);
    const [random, cyclic] = ['random', 'cyclic'].map((input) => study({ ...constantCap, identification: { input } }));
    expect(Math.abs(random.ratio - cyclic.ratio)).toBeLessThan(0.05);
    expect([...usable, random.text, cyclic.text]).toMatchInlineSnapshot(`
      [
        77,
        73,
        "0.171 / 0.039 (1.15)",
        "0.175 / 0.040 (1.16)",
      ]
    `);
  });

  test('detuning seldom fires and changes little', () => {
    const detuned = study({ ...constantCap, controller: { kind: 'proportional', detune: true } });
    expect(Math.abs(detuned.infidelity - study(constantCap).infidelity)).toBeLessThan(0.005);
    const tight = study({ ...positional, coherency: 0.01, controller: { ...HAND_SET_POSITIONAL, detune: true } });
    expect(tight.detunings).toBeLessThan(1);
    expect([detuned.text, rounded(detuned.detunings), tight.detunings]).toMatchInlineSnapshot(`
      [
        "0.171 / 0.040 (1.15)",
        1.1,
        0,
      ]
    `);
  });
});

describe('beyond the paper', () => {
  test('its scheme loses to a plain timer', () => {
    const { ratio, wins } = study({});
    expect(ratio).toBeGreaterThan(1.05);
    const baselines = ['timer', 'clairvoyant'].map((kind) => study({ controller: { kind } }));
    expect([wins, ...texts(baselines)]).toMatchInlineSnapshot(`
      [
        1,
        "0.134 / 0.046 (1.00)",
        "0.000 / 0.031 (0.00)",
      ]
    `);
  });

  test("one timer's ratio scatters around 1 with its phase", () => {
    const ratios = SEEDS.map((seed) => metricsOf({ seed, controller: { kind: 'timer' } }).timerRatio);
    expect(mean(ratios)).toBeCloseTo(1, 1);

    expect(rounded(deviation(ratios))).toMatchInlineSnapshot(`0.051`);
  });

  test("the volatility scheduler has at least 10% less infidelity at the paper's scheme's own overhead", () => {
    const gains = [
      [{}, true],
      [{}, false],
      [{ coherency: 0.03 }, true],
      [{ coherency: 0.1 }, true],
      [{ trace: { kind: 'regime' } }, true],
      [{ trace: { kind: 'walk' } }, true],
      [{ trace: { kind: 'stock', stock: 'CSCO' } }, true],
    ].map(([fields, readsSkipped]) => {
      const paper = SEEDS.map((seed) => metricsOf({ ...fields, seed }));
      const ours = SEEDS.map((seed, run) => schedulerAt(paper[run].overhead, { ...fields, seed }, readsSkipped));
      expect(ours.every(({ overhead }, run) => overhead <= paper[run].overhead)).toBe(true);
      return rounded(1 - summarize(ours).infidelity / summarize(paper).infidelity);
    });
    expect(gains).toMatchInlineSnapshot(`
      [
        0.185,
        0.153,
        0.217,
        0.24,
        0.155,
        0.117,
        0.223,
      ]
    `);
    for (const gain of gains) expect(gain).toBeGreaterThanOrEqual(0.1);
  });

  test('the scheduler beats the timer when volatility clusters, and only then', () => {
    const controller = { kind: 'volatility' };
    const clustered = study({ controller });
    const steady = study({ controller, trace: { kind: 'stock', clustering: 0 } });
    expect(clustered.ratio).toBeLessThan(0.97);
    expect(Math.abs(steady.ratio - 1)).toBeLessThan(0.03);
    expect([clustered.text, clustered.wins, steady.text]).toMatchInlineSnapshot(`
      [
        "0.136 / 0.040 (0.94)",
        27,
        "0.186 / 0.047 (1.00)",
      ]
    `);
  });
});
