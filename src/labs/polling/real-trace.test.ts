import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readTable } from '../../scenario/traces/read.ts';
import { gridBetween, resample } from '../../scenario/traces/resample.ts';
import { metricsOf, rounded, SEEDS, schedulerAt, summarize } from './fixtures/study.ts';

// IBM's trades on 7 October 2013, in 1/10,000 dollar. None of the scheduler's constants was chosen on them.
const FILE = '../shared/traces/lean_ibm_20131007_second_trade.csv';
const CENT = 100;
const HOUR = 3_600_000;

function closingPrices(fromHour, toHour, seconds) {
  const { time, columns } = readTable(readFileSync(FILE, 'utf8'));
  const grid = gridBetween(fromHour * HOUR, toHour * HOUR, 1000 * seconds);
  return Array.from(resample(time.values, columns[3].values, grid, 'hold').values);
}

/** One trace, so each run starts a sample later than the last: no result rests on a lucky phase. */
function staggered(values, cents) {
  return SEEDS.map((seed) => ({
    seed,
    coherency: cents * CENT,
    trace: { kind: 'recorded', values: values.slice(seed - 1) },
  }));
}

function compare(values, cents, readsSkipped = true) {
  const runs = staggered(values, cents);
  const paperRuns = runs.map(metricsOf);
  const paper = summarize(paperRuns);
  const ours = summarize(runs.map((fields, run) => schedulerAt(paperRuns[run].overhead, fields, readsSkipped)));
  const gain = 1 - ours.infidelity / paper.infidelity;
  return { paper, ours, gain, figures: [paper.text, paper.wins, ours.text, ours.wins, rounded(gain)].join(', ') };
}

describe.skipIf(!existsSync(FILE))('on real IBM trades, at equal overhead', { timeout: 60_000 }, () => {
  test("the scheduler beats the paper's scheme by 10% and is no worse than the timer, in the regular session", () => {
    const session = closingPrices(9.5, 16, 1);
    const results = [3, 5, 10].map((cents) => compare(session, cents));
    expect(results.map(({ figures }) => figures)).toMatchInlineSnapshot(`
      [
        "0.210 / 0.061 (1.25), 0, 0.167 / 0.061 (1.00), 19, 0.205",
        "0.151 / 0.034 (1.18), 0, 0.128 / 0.033 (0.99), 16, 0.157",
        "0.046 / 0.021 (0.95), 22, 0.041 / 0.021 (0.85), 30, 0.102",
      ]
    `);
    for (const { gain } of results) expect(gain).toBeGreaterThanOrEqual(0.1);
    for (const { ours } of results) expect(ours.ratio).toBeLessThan(1);
  });

  test('at its default scale it beats the timer', () => {
    const session = closingPrices(9.5, 16, 1);
    const results = [3, 5, 10].map((cents) =>
      summarize(
        staggered(session, cents).map((fields) => metricsOf({ ...fields, controller: { kind: 'volatility' } })),
      ),
    );
    for (const { ratio } of results) expect(ratio).toBeLessThan(1);
    expect(results.map(({ text, wins }) => `${text}, ${wins}`)).toMatchInlineSnapshot(`
  [
    "0.197 / 0.047 (0.96), 30",
    "0.109 / 0.039 (0.96), 30",
    "0.028 / 0.027 (0.77), 30",
  ]
`);
  });

  test("without the skipped values it still beats the paper's scheme, but only ties the timer", () => {
    const { gain, ours, figures } = compare(closingPrices(9.5, 16, 1), 5, false);
    expect(gain).toBeGreaterThanOrEqual(0.1);
    expect(Math.abs(ours.ratio - 1)).toBeLessThan(0.03);
    expect(figures).toMatchInlineSnapshot(`"0.151 / 0.034 (1.18), 0, 0.129 / 0.033 (1.00), 14, 0.15"`);
  });

  test('it also wins over the whole day at the usual step between trades, quiet hours included', () => {
    const { gain, ours, figures } = compare(closingPrices(4, 19.5, 3), 5);
    expect(gain).toBeGreaterThanOrEqual(0.1);
    expect(ours.ratio).toBeLessThan(1);
    expect(figures).toMatchInlineSnapshot(`"0.132 / 0.044 (1.10), 8, 0.101 / 0.043 (0.83), 30, 0.24"`);
  });
});
